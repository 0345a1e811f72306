import { readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../client/games/index.ts";
import { lineFor } from "../../client/table/state/events.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { eventsFor } from "../../server/engine/effects.ts";
import { translator } from "../../shared/core/translate.ts";
import { seatsFor } from "../kit/players.ts";

const LANGUAGES = ["en", "de"];
const read = (folder) =>
  Object.fromEntries(
    LANGUAGES.map((language) => [language, JSON.parse(readFileSync(`${folder}/${language}.json`, "utf8"))]),
  );
const shell = read("client/app/messages");

function parametersOf(message, language) {
  const within = (parts) =>
    parts.flatMap(({ type, value, options = {} }) =>
      type === 0 || !value ? [] : [value, ...Object.values(options).flatMap((option) => within(option.value))],
    );
  return [...new Set(within(new IntlMessageFormat(message, language, undefined, { ignoreTag: true }).getAst()))];
}

const CATALOGUES = [
  ["the shell", shell],
  ["the club", read("client/pages/club/messages")],
  ["the review", read("client/table/review/messages")],
  ...GAMES.flatMap(({ id, words }) => [
    [id, read(`shared/games/${id}/messages`)],
    [`${id}'s entry`, words],
  ]),
];

test.each(CATALOGUES)(
  "%s has every message in German, needing nothing that the English is not given",
  (_name, { en, de }) => {
    expect(Object.keys(de).sort()).toEqual(Object.keys(en).sort());
    const needsMore = (key) => parametersOf(de[key], "de").some((name) => !parametersOf(en[key], "en").includes(name));
    expect(Object.keys(en).filter(needsMore)).toEqual([]);
  },
);

test("the client lists the games that the server does", () => {
  expect(GAMES.map(({ id }) => id).sort()).toEqual(library.current.map(({ id }) => id).sort());
});

describe.each(GAMES)("$id", (entry) => {
  test.each(LANGUAGES)("puts every event, position and ending of some matches into %s", async (language) => {
    const [game, client] = [library.find(entry.id), await entry.load()];
    const translate = translator(language, [(await client.messages[language]()).default, shell[language]]);
    const said = new Set(
      [
        client.tutorial.closing,
        ...client.tutorial.lessons.flatMap(({ phrase, meanwhile }) => [phrase, meanwhile ?? phrase]),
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
