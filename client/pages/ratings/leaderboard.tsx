import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { wordsOf } from "../../kit/loaded.tsx";
import { Choice } from "../../ui/controls.tsx";
import { Act } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { Name } from "../../ui/people.tsx";
import { Grid, ratingText } from "../club/parts.tsx";
import { club } from "../club/words.ts";
import { entryOf, gameName } from "../games.ts";

type Side = "allies" | "opposing";

export function Leaderboard({ game }: { game: string }): JSX.Element {
  const [side, setSide] = useState<Side | null>(null);
  const query = { game, side: side ?? undefined };
  const loaded = useLoad((api) => api.call("leaderboard", query), [side]);
  const { players = [], next } = loaded.value ?? {};
  const more = (): Promise<void> =>
    loaded.reload(async (api) => {
      const page = await api.call("leaderboard", { ...query, next: next ?? undefined });
      return { ...page, players: [...players, ...page.players] };
    });
  const entry = entryOf(game);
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
        <Await load={loaded}>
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
        {next && <Act label={club("more")} job={more} />}
        <p class="quiet">{club("ratings.provisional")}</p>
      </div>
    </Page>
  );
}
