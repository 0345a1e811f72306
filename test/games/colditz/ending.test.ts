import { expect, test } from "vitest";
import { colditz } from "../../../server/games/colditz/index.ts";
import { TARGETS } from "../../../shared/games/colditz/board.ts";
import { DO_OR_DIE } from "../../../shared/games/colditz/cards.ts";
import { range } from "../../../shared/core/lists.ts";
import { castle, firstVersion, spot } from "./castle.ts";

/** p0 is 36 steps from Town Road, and the card gives three throws. */
function desperate() {
  const game = castle().turn(1, null).give(1, "kit").put({ p0: "23,21" });
  game.state.doOrDieDeck = [4, 5, 6];
  [game.team(1).doOrDie, game.team(2).doOrDie] = [3, 4];
  return game;
}
const getsOut = (game, pow) => game.put({ [pow]: spot(TARGETS[0] - 1) }).do(`move ${pow} ${TARGETS[0]}`);
function lastRound(game) {
  game.state.round = game.state.options.rounds;
  return game;
}

test("COL-87 Do or Die frees the runner or ends his team", () => {
  expect(desperate().load(6, 6, 6, 6, 6, 6).do("do-or-die p0").at("p0")).toBe("escaped");
  const game = desperate().load(6, 6, 6, 6, 6, 5).do("do-or-die p0");
  expect([game.team(1).out, game.at("p0"), game.at("p6")]).toEqual(["died", "gone", "gone"]);
});

test("COL-88 the five cards show three to six throws", () => {
  expect(DO_OR_DIE).toEqual([3, 4, 4, 5, 6]);
  expect(desperate().load(1, 2, 1, 2, 1, 2).do("do-or-die p0").events("dashed")).toHaveLength(3);
});

test("COL-89 it needs a Kit and an Inner runner, comes before the throw and is the whole turn", () => {
  expect(castle().turn(1, null).starts("do-or-die")).toBe(false);
  expect(desperate().throw(4, 6).starts("do-or-die")).toBe(false);
  const game = desperate().put({ p1: "inner cells", p2: "17,4" });
  expect(game.words("do-or-die")).toEqual(["p0", "p3", "p4", "p5", "p6"]);
  expect(game.load(6, 6, 6, 6, 6, 6).do("do-or-die p0").state.active).toBe(2);
});

test("COL-90 he walks through gates and guards, and never takes a rope", () => {
  const game = desperate().put({ g0: "23,23", p1: "20,7" });
  expect(game.describe("do-or-die p0").route.map(spot).slice(0, 3)).toEqual(["23,21", "23,22", "23,23"]);
  expect(game.describe("do-or-die p1").route.length - 1).toBe(53);
  expect(game.load(6, 6, 6, 6, 6, 6).do("do-or-die p0").events("escaped")).toMatchObject([{ target: "townRoad" }]);
});

test("COL-91 its doubles and sevens give nothing, and after a success the team plays on without the card", () => {
  const failed = desperate().load(6, 6, 3, 4, 5, 6).do("do-or-die p0");
  expect([failed.events("dashed").length, failed.events("drew")]).toEqual([3, []]);
  const game = desperate().load(6, 6, 6, 6, 6, 6).do("do-or-die p0").throw(4, 6).until(0).do("end");
  expect([game.state.active, game.starts("do-or-die"), game.can("throw")]).toEqual([1, false, true]);
});

test("COL-92 a team that resigns loses its pieces, cards and score, and is skipped", () => {
  const game = castle().give(1, "kit", "rope", "sprint").put({ p0: "escaped" }).interrupt({ type: "resign", seat: 1 });
  expect(colditz.table(game.state)).toMatchObject({
    supply: { rope: 28 },
    teams: [{ escaped: 0, cards: 0, out: true }, {}],
  });
  expect(game.throw(4, 6).until(0).do("end").state.active).toBe(2);
  expect(game.interrupt({ type: "resign", seat: 0 }).state.outcome).toEqual({ winners: [2], reason: "resigned" });
});

test("COL-93 COL-94 in a race, the first Ally to meet the agreed quota wins at once", () => {
  expect(getsOut(castle(3, { quota: 1 }).give(1, "kit"), "p0").state.outcome).toEqual({
    winners: [1],
    reason: "quota",
  });
  const game = getsOut(castle().give(1, "kit"), "p0");
  expect(game.state.outcome).toBeNull();
  expect(getsOut(game, "p1").state.outcome.winners).toEqual([1]);
});

test("COL-95 play stops after the German's turn in the last round, or in the round when time is up", () => {
  for (const game of [lastRound(castle()), castle().interrupt({ type: "timeUp" })]) {
    expect(game.until(0).state.outcome).toBeNull();
    expect(game.do("end").state.outcome).toEqual({ winners: [0], reason: "held" });
  }
});

test("COL-96 in version 1 a full-length game goes to the most escapes, and tied leaders share it", () => {
  const full = () => getsOut(firstVersion(4, { length: "full", quota: 1 }).give(1, "kit").put({ p6: "escaped" }), "p0");
  expect(full().state.outcome).toBeNull();
  expect(lastRound(full()).until(0).do("end").state.outcome).toEqual({ winners: [1, 2], reason: "most" });
  expect(lastRound(getsOut(full(), "p1")).until(0).do("end").state.outcome.winners).toEqual([1]);
  const emptied = firstVersion(2, { length: "full" }).give(1, "kit");
  expect(
    range(8)
      .map((id) => getsOut(emptied, `p${id}`).state.outcome?.reason ?? "")
      .join(""),
  ).toBe("most");
});

test("COL-97 the German wins as soon as no team can meet the quota", () => {
  const game = castle(2).turn(0).give(0, "shoot").put({ p0: "19,4", g0: "17,4", p1: "inner cells" });
  for (const id of range(8).slice(2)) game.put({ [`p${id}`]: "gone" });
  expect(game.do("move g0 18,4").state.outcome).toBeNull();
  expect(game.do("play shoot p0 g0").state.outcome).toEqual({ winners: [0], reason: "foiled" });
});
