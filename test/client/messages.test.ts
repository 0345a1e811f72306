import { dirname } from "node:path";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../client/app/catalogues.ts";
import { GAMES } from "../../client/games/index.ts";
import { lineFor } from "../../client/table/state/events.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { eventsFor } from "../../server/engine/effects.ts";
import { translator } from "../../shared/core/translate.ts";
import { seatsFor } from "../kit/players.ts";

const FILES = import.meta.glob("../../{client,server,shared}/**/messages/**/*.json", {
  import: "default",
  eager: true,
});
const read = (folder) => Object.fromEntries(LANGUAGES.map((tag) => [tag, FILES[`../../${folder}/${tag}.json`]]));
const shell = read("client/app/messages");

function parametersOf(message, language) {
  const within = (parts) =>
    parts.flatMap(({ type, value, options = {} }) =>
      type === 0 || !value ? [] : [value, ...Object.values(options).flatMap((option) => within(option.value))],
    );
  return [...new Set(within(new IntlMessageFormat(message, language, undefined, { ignoreTag: true }).getAst()))];
}

const FOLDERS = [...new Set(Object.keys(FILES).map((path) => dirname(path).slice("../../".length)))];

test.each(FOLDERS)(
  "%s has every message in every language, needing nothing that the English is not given",
  (folder) => {
    const { en, ...others } = read(folder);
    for (const [tag, other] of Object.entries(others)) {
      expect(Object.keys(other ?? {}).sort(), tag).toEqual(Object.keys(en).sort());
      const needsMore = (key) =>
        parametersOf(other[key], tag).some((name) => !parametersOf(en[key], "en").includes(name));
      expect(Object.keys(en).filter(needsMore), tag).toEqual([]);
    }
  },
);

test("the client lists the games that the server does", () => {
  expect(GAMES.map(({ id }) => id).sort()).toEqual(library.current.map(({ id }) => id).sort());
});

describe.each(GAMES)("$id", (entry) => {
  test.each(LANGUAGES)("puts every event, position and ending of some matches into %s", async (language) => {
    const [game, client] = [library.find(entry.id), await entry.load()];
    const translate = translator(language, [read(`shared/games/${entry.id}/messages`)[language], shell[language]]);
    const said = new Set(
      [
        ...[client.tutorial, client.otherTutorial ?? client.tutorial].flatMap(({ closing, lessons }) => [
          closing,
          ...lessons.flatMap(({ phrase, meanwhile }) => [phrase, meanwhile ?? phrase]),
        ]),
        ...Object.keys(game.orders ?? {}).map((order) => ({ key: `order.${order}` })),
      ].map((phrase) => translate(phrase)),
    );
    for (const level of ["normal", "random"]) {
      const { told, run } = new SelfPlay(game, Array(seatsFor(game)).fill(level), language).playOut(1500);
      for (const seat of [0, run.seats.at(-1), null]) {
        const events = eventsFor(told, seat);
        const scene = {
          ...run.view(seat),
          seat,
          events,
          offers: null,
          draft: [],
          text: translate,
          rulesVersion: game.rulesVersion,
          options: {},
        };
        const ending = run.outcome && client.ending(run.outcome, scene);
        const figures = ending
          ? [
              ending.phrase,
              ...ending.figures.flatMap(({ label, values }) => [
                label,
                { key: "end.value", params: { value: values } },
              ]),
            ]
          : [];
        for (const phrase of [
          ...events.flatMap((event) => lineFor(client, event, game.rulesVersion)?.phrase ?? []),
          ...client.read(scene),
          ...figures,
        ])
          said.add(translate(phrase));
      }
    }
    expect(said.size).toBeGreaterThan(10);
    expect([...said].filter((text) => /undefined|NaN|\[object|[{}]/.test(text))).toEqual([]);
  });
});
