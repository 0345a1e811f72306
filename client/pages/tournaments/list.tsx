import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { must, nth } from "../../../shared/core/lists.ts";
import type { Tournament } from "../../../shared/protocol/club/tournaments.ts";
import type { TimeControl } from "../../../shared/protocol/protocol.ts";
import { useGo } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { playerName } from "../../app/site.ts";
import { server } from "../../net/api.ts";
import { Choice, Toggle } from "../../ui/controls.tsx";
import { Field, Form } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { Section, SignInFirst } from "../club/parts.tsx";
import { club, when } from "../club/words.ts";
import { entryOf, gameName, listGames, loadGame, type ListedGame } from "../games.ts";
import { WishFields, type Wish } from "../pairing/wish.tsx";

type Format = Tournament["format"];

const USUAL_CLOCK: Record<Format, TimeControl> = {
  swiss: { kind: "live", seconds: 120 },
  "round-robin": { kind: "days", days: 3 },
};

function Organise({ games }: { games: ListedGame[] }): JSX.Element {
  const go = useGo();
  const [format, setFormat] = useState<Format>("swiss");
  const [wish, setWish] = useState<Wish>({ game: nth(games, 0).id, seats: 2, clock: USUAL_CLOCK.swiss, rated: false });
  const [presetId, setPresetId] = useState<string | null>(null);
  const [playersOnly, setPlayersOnly] = useState(false);
  const { presets } = must(games.find(({ id }) => id === wish.game));
  const preset = presets.find(({ id }) => id === presetId) ?? nth(presets, 0);
  const translate = useLoad(async () => (await loadGame(wish.game)).translate, [wish.game]).value;
  async function organise(field: (name: string) => string): Promise<void> {
    const { id } = await server(0).call("organise", {
      ...wish,
      format,
      playersOnly,
      options: preset.options,
      title: field("title"),
      rounds: field("rounds") ? Number(field("rounds")) : undefined,
      // With no zone given, it is read in the organiser's own.
      startAt: field("start") ? new Date(field("start")).getTime() : undefined,
    });
    go(`t/${id}`);
  }
  function pickFormat(picked: Format): void {
    setFormat(picked);
    setWish({ ...wish, clock: USUAL_CLOCK[picked] });
  }
  return (
    <Form submit={club("organise.create")} onSubmit={organise}>
      <Field label={club("organise.title")} name="title" required />
      <Choice
        label={club("organise.format")}
        value={format}
        options={(["swiss", "round-robin"] as const).map((each) => [each, club(`format.${each}.long`)])}
        onChange={pickFormat}
      />
      <WishFields games={games} wish={wish} timed onChange={setWish} />
      {translate && presets.length > 1 && (
        <Choice
          label={t("setup.preset")}
          value={preset.id}
          options={presets.map(({ id, minutes }) => [
            id,
            `${translate({ key: `preset.${id}` })}, ${t("setup.minutes", { minutes })}`,
          ])}
          onChange={setPresetId}
        />
      )}
      {format === "swiss" && <Field label={club("organise.rounds")} name="rounds" type="number" min={1} max={63} />}
      <Field label={club("organise.start")} name="start" type="datetime-local" />
      <Toggle label={club("organise.playersOnly")} checked={playersOnly} onChange={setPlayersOnly} />
    </Form>
  );
}

export function Tournaments(): JSX.Element {
  const list = useLoad(() => server().call("tournaments", {}), []);
  const games = useLoad(async () => (await listGames()).filter(({ entry }) => entry.rated), []);
  return (
    <Page title={t("nav.tournaments")}>
      <h1>{t("nav.tournaments")}</h1>
      <div class="split">
        <Await load={list}>
          {({ tournaments }) => (
            <div class="match-list">
              {tournaments.length === 0 && <p class="quiet">{club("tournaments.none")}</p>}
              <ul>
                {tournaments.map(({ id, title, game, format, status, startAt }) => (
                  <li key={id}>
                    <a href={`t/${id}`}>
                      <img src={entryOf(game)?.cover} alt="" />
                      <span>
                        <strong>
                          <bdi>{title}</bdi>
                        </strong>
                        <span class="quiet">
                          {startAt ? when(startAt) : `${gameName(game)} · ${club(`format.${format}`)}`}
                        </span>
                      </span>
                      <span class="tag">{club(`status.${status}`)}</span>
                    </a>
                  </li>
                ))}
              </ul>
            </div>
          )}
        </Await>
        <Section title={club("organise")}>
          {playerName() === null ? (
            <SignInFirst />
          ) : (
            <Await load={games}>{(listed) => listed.length > 0 && <Organise games={listed} />}</Await>
          )}
        </Section>
      </div>
    </Page>
  );
}
