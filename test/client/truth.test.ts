import { beforeAll, describe, expect, test, vi } from "vitest";
import { GAMES } from "../../client/games/index.ts";
import { displaced, TOOLS, wins } from "../../client/games/haldo/workbench.ts";
import { ending } from "../../client/games/storm/reading.ts";
import { facing } from "../../client/games/storm/scene.ts";
import { keepingMe } from "../../client/pages/setup.tsx";
import { differencesFirst } from "../../client/table/help/rules.tsx";
import { readAddress } from "../../client/table/links.ts";
import { lineFor } from "../../client/table/state/events.ts";
import { highlights, linesSince } from "../../client/table/state/recap.ts";
import { clipped } from "../../shared/core/text.ts";
import { idIn } from "../../client/app/address.ts";
import { loadLanguage } from "../../client/app/language.ts";
import shell from "../../client/app/messages/en.json";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { eventsFor } from "../../server/engine/effects.ts";
import { volley } from "../../server/games/haldo/laboratory.ts";
import { invitationTo } from "../../server/match/lobby.ts";
import { hash } from "../../server/platform/tokens.ts";
import { range } from "../../shared/core/lists.ts";
import { translator } from "../../shared/core/translate.ts";
import { copyLand, tileNamed } from "../../shared/games/haldo/land.ts";
import { asInAMatch, readSetup, writeSetup } from "../../shared/games/haldo/notation.ts";
import { script } from "../kit/players.ts";

beforeAll(async () => {
  vi.stubGlobal("navigator", { languages: ["en"] });
  vi.stubGlobal("document", { documentElement: {} });
  await loadLanguage();
});

describe.each(GAMES.filter(({ id }) => library.find(id).seats.max > 1))("$id's log", (entry) => {
  test('never says "you" to a spectator, and ends with the winner', async () => {
    const [game, client] = [library.find(entry.id), await entry.load()];
    const translate = translator("en", [game.messages, shell]);
    for (const level of ["random", "normal"]) {
      const { told, run } = new SelfPlay(game, Array(3).fill(level), "log").playOut(
        level === "normal" ? undefined : 1500,
      );
      const lines = eventsFor(told, null)
        .flatMap((event) => lineFor(client, event, game.rulesVersion) ?? [])
        .map(({ phrase }) => translate(phrase));
      expect([...new Set(lines.filter((line) => /\byour?\b/i.test(line)))]).toEqual([]);
      if (run.outcome)
        expect(lines.at(-1)).toMatch(run.outcome.winners.length > 0 ? `#${run.outcome.winners[0] + 1}` : "nobody wins");
    }
  });
});

describe("Storm", () => {
  const storm = library.find("storm");
  const english = translator("en", [storm.messages]);
  const figures = (run) =>
    Object.fromEntries(
      ending(run.outcome, run.view(0)).figures.map(({ label, values }) => [label.key, english(values[0])]),
    );

  test("choices never add, and the figures as shown make their total", () => {
    for (const seed of range(200)) {
      const shown = figures(new SelfPlay(storm, ["random"], seed).playOut().run);
      const [start, choices, luck, result] = ["start", "choices", "luck", "result"].map((name) =>
        parseFloat(shown[`end.${name}`]),
      );
      expect(choices).toBeLessThanOrEqual(0);
      expect(start + choices + luck).toBeCloseTo(result, 6);
    }
  });

  test("resigning at once blames neither choices nor luck", () => {
    const { run } = new SelfPlay(storm, ["random"], 1);
    run.perform({ seat: 0, action: ["@resign"] });
    expect(figures(run)).toEqual({
      "end.start": "85.1%",
      "end.choices": "0.0 points",
      "end.luck": "0.0 points",
      "end.resigned": "-85.1 points",
      "end.result": "0.0%",
      "end.blind": "42.6%",
    });
  });

  test("the Throne Room shows its die table only to a knight who must roll", () => {
    expect([["key"], ["scroll"]].map((items) => facing({ step: "throne", ending: null, items }))).toEqual([
      "throne",
      null,
    ]);
  });
});

test("in Chillon, what a winner held at the end includes the Key", async () => {
  const { play } = script(library.find("chillon"), 2, { wanted: ({ run }) => run.outcome.reason === "key" });
  const { outcome } = play.run;
  const client = await GAMES.find(({ id }) => id === "chillon").load();
  const { values } = client.ending(outcome, { ...play.run.view(null), seat: null }).figures.at(-1);
  expect(values.map((held) => held.some(({ key }) => key === "word.key"))).toEqual(
    [0, 1].map((seat) => outcome.winners.includes(seat)),
  );
});

describe("the laboratory", () => {
  test.each([
    ["archer a3\npeasant c3\r\nflaming cottage b2", "archer a3; standing c3; blaze b2; direction N"],
    ["archer a3; knight\nc3\nc4; direction\nS", "archer a3; knight c3 c4; direction S"],
  ])("reads %j", (text, meaning) => expect(writeSetup(readSetup(text))).toBe(meaning));

  test("starts on the tunnel rule of a match", () => {
    const setup = "archer a1; Trogdor e4; knight b1; tunnel b3 d4; direction S";
    expect(readSetup(asInAMatch(setup)).exit).toBe(library.find("haldo").options.parse({}).tunnelExit);
    expect([setup, `${setup}; exit entry`].map((text) => volley({ setup: asInAMatch(text) }).damage)).toEqual([1, 0]);
  });

  test("blames the line that is wrong", () => {
    expect(() => readSetup("archer a3\ndragon c3")).toThrow("word: dragon c3");
  });

  test.each([
    ["knight a1 a2", "knight", { key: "lab.knightGone", params: { tiles: ["a1"] } }],
    ["tunnel a1 e4", "tunnel", { key: "lab.tunnelGone", params: { tiles: ["e4"] } }],
    ["knight a1", "knight", null],
  ])("with %s, says what a %s on e5 displaces", (setup, tool, remark) => {
    const { land } = readSetup(`archer c3; ${setup}`);
    const after = copyLand(land);
    TOOLS[tool].use(after, tileNamed("e5"));
    expect(displaced(land, after, tileNamed("e5"))).toEqual(remark);
  });

  test.each([
    ["burnt all but c1", true],
    ["burnt all but a1", false],
  ])("knows whether a lit volley wins with %s", (burnt, won) => {
    const setup = `archer c3; Trogdor c3; ${burnt}`;
    expect(wins(readSetup(setup).land, volley({ setup }))).toBe(won);
  });
});

test.each([
  ["?step=2&fbclid=x", "", { position: { step: 2, angle: undefined } }],
  ["?utm_source=a&step=0&view=all.", "", { position: { step: 0, angle: "all" } }],
  ["?step=7&view=spectator", "", { position: { step: 7, angle: null } }],
  ["?step=7&view=1)", "", { position: { step: 7, angle: 1 } }],
  ["?fbclid=x", "#seat=1.abc.", { token: "abc", position: null }],
  ["", "#invite=2.f00),", { invite: { seat: 2, code: "f00" } }],
])("a link that ends %s%s is read as it was meant", (search, hash, meaning) => {
  expect(readAddress({ search, hash })).toMatchObject(meaning);
});

test("every table's invitation is read whole from its link", () => {
  const codes = range(200).map((host) => invitationTo({ hostHash: hash(host) }));
  expect(codes.map((code) => readAddress({ search: "", hash: `#join=${code}.` }).invitation)).toEqual(codes);
});

test("a sentence's punctuation is no part of an id or a secret", () => {
  expect(["ab-1.", "ab-1).", "ab-1»", "ab-1%C2%BB", "ab-1"].map(idIn)).toEqual(Array(5).fill("ab-1"));
});

test("a name is cut by characters as a reader counts them", () => {
  const family = "👨‍👩‍👧‍👦";
  expect([clipped(family.repeat(4), 40), clipped(family.repeat(41), 40)]).toEqual([
    family.repeat(4),
    family.repeat(40),
  ]);
});

test("lowering the number of players keeps the host at the table", () => {
  expect(keepingMe(["human", "bot:easy", "me", "human"], 2)).toEqual(["me", "bot:easy", "human", "human"]);
  expect(keepingMe(["here", "bot:easy", "me"], 2).slice(0, 2)).toEqual(["here", "me"]);
  expect(keepingMe(["me", "human", "human"], 2)).toEqual(["me", "human", "human"]);
});

test("the summary holds what others did since the last turn, and puts what befell the reader first", () => {
  const log = [
    { heading: true, seat: 0 },
    { seat: 0, place: "mine" },
    { heading: true, seat: 1 },
    { seat: 1, place: "shoved", phrase: { key: "shove", params: { rival: { seat: 0 } } } },
    { seat: 1, place: "walked" },
    { seat: 1, place: "dug" },
    { heading: true, seat: 0 },
    { seat: 0, phrase: { key: "rolled", params: { who: { seat: 0 } } } },
  ].map((line, index) => ({ event: { type: "happened", seq: index + 1 }, line: { phrase: { key: "" }, ...line } }));
  const places = (lines) => lines.map(({ line }) => line.place);
  expect(places(linesSince(log, 0, 0))).toEqual(["shoved", "walked", "dug", undefined]);
  expect(places(highlights(linesSince(log, 2, 0), 0, 2))).toEqual(["shoved", "dug"]);
  expect(linesSince(log, 7, 0)).toEqual([]);
});

test.each(GAMES)(
  "$id's rules are for players, and put a version's differences first for a match of that version, and only then",
  async ({ id, load }) => {
    const { default: html } = await (await load()).rules();
    expect(html.match(/\bnp[mx] .*/g), "commands, which are for developers").toBeNull();
    const { rulesVersion } = library.find(id);
    expect(differencesFirst(html, rulesVersion)).toBe(html);
    for (const earlier of range(rulesVersion).slice(1))
      expect(differencesFirst(html, earlier)).toMatch(
        new RegExp(`^<aside><p><em[^>]*>This match is played under version ${earlier}.*<h2>`),
      );
  },
);
