import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/language.ts";
import { wordsOf } from "../../kit/loaded.tsx";
import { server } from "../../net/api.ts";
import { Choice } from "../../ui/controls.tsx";
import { Act } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Await } from "../../ui/loading.tsx";
import { Name } from "../../ui/people.tsx";
import { usePages } from "../club/paging.ts";
import { Grid, ratingText } from "../club/parts.tsx";
import { club } from "../club/words.ts";
import { entryOf, gameName } from "../games.ts";

type Side = "allies" | "opposing";

export function Leaderboard({ game }: { game: string }): JSX.Element {
  const [side, setSide] = useState<Side | null>(null);
  const { first, pages, more } = usePages(
    (next) => server().call("leaderboard", { game, side: side ?? undefined, next }),
    [side],
  );
  const entry = entryOf(game);
  const players = pages.flatMap((page) => page.players);
  const sides = (["allies", "opposing"] as const).flatMap((each): [Side, string][] => {
    const name = entry && wordsOf(entry)[`side.${each}`];
    return name ? [[each, name]] : [];
  });
  const title = club("ratings.of", { game: gameName(game) });
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <div class="panel narrow">
        {sides.length > 0 && (
          <Choice<Side | null>
            label={club("ratings.side")}
            value={side}
            options={[[null, club("ratings.usualSide")], ...sides]}
            onChange={setSide}
          />
        )}
        <Await load={first} meanings={{ not_found: t("error.noGame") }}>
          {() =>
            players.length === 0 ? (
              <p>{club("ratings.none")}</p>
            ) : (
              <Grid
                label={title}
                columns={[club("column.player"), club("column.rating"), club("column.played")]}
                rows={players.map((each, index) => [
                  <>
                    {index + 1}. <Name name={each.name} player />
                  </>,
                  ratingText(each),
                  each.matches,
                ])}
              />
            )
          }
        </Await>
        {more && <Act label={club("more")} job={more} />}
        <p class="quiet">{club("ratings.provisional")}</p>
      </div>
    </Page>
  );
}
