import { expect, test } from "vitest";
import { colditz, colditzVersions } from "../../../server/games/colditz/index.ts";
import { castle, dealt, secondVersion } from "./castle.ts";

/** What the same play gives today, and in version 2. */
const inBoth = (play) => [castle, secondVersion].map(play);

test("COL-3 each Ally is dealt three Opportunity cards, and in version 2 none", () => {
  const hands = [dealt(), secondVersion()].map(({ state }) => state.teams.map(({ hand }) => hand.length));
  expect(hands).toEqual([
    [3, 3],
    [0, 0],
  ]);
});

test("COL-64 a Search is not offered for rooms that a Search or an Appel has opened", () => {
  const again = (first) =>
    inBoth((begin) => begin().give(0, first, "search-north", "search-east").turn(0).do(`play ${first}`).words("play"));
  expect(again("search-north")).toEqual([["search-east"], ["search-north", "search-east"]]);
  expect(again("appel")).toEqual([[], ["search-north", "search-east"]]);
});

test("COL-67 Contraband gives two Ropes as far as the supply goes, and in version 2 one", () => {
  const ropes = (game) => game.give(1, "contraband-rope").do("play contraband-rope").team(1).equipment.rope;
  expect(inBoth((begin) => ropes(begin()))).toEqual([2, 1]);
  expect(ropes(castle().give(2, ...Array(27).fill("rope")))).toBe(1);
});

test("COL-89 Do or Die closes five rounds before the end, and in version 2 never", () => {
  const inRound = (round) =>
    inBoth((begin) => {
      const game = begin(3, { rounds: 20 }).give(1, "kit").turn(1, null);
      game.state.round = round;
      return game.starts("do-or-die") || game.whyNot("do-or-die p0");
    });
  expect([15, 16, 20].map(inRound)).toEqual([
    [true, true],
    ["why.dareClosed", true],
    ["why.dareClosed", true],
  ]);
});

test("COL-89 its last round is announced, and a time limit that runs out closes it", () => {
  const game = castle(3, { rounds: 10 }).turn(0);
  game.state.round = 4;
  expect(game.do("end").events("lastDare")).toHaveLength(1);
  const timed = castle(3, { timeLimit: 30 }).give(1, "kit").turn(1, null);
  expect(timed.starts("do-or-die")).toBe(true);
  expect(timed.interrupt({ type: "timeUp" }).starts("do-or-die")).toBe(false);
});

test("COL-98 each version keeps its own cap on rounds, and only the newest has house rules", () => {
  expect(colditzVersions.map(({ options }) => options.parse({}).rounds)).toEqual([50, 27, 22]);
  expect(colditzVersions.filter(({ options }) => options.safeParse({ kitEach: true }).success)).toEqual([colditz]);
});
