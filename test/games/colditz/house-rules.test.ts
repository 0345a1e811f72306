import { expect, test } from "vitest";
import { eventsFor } from "../../../server/engine/effects.ts";
import { firstCheckpoint, Run } from "../../../server/engine/run.ts";
import { colditz } from "../../../server/games/colditz/index.ts";
import { TARGETS, circle } from "../../../shared/games/colditz/board.ts";
import { matchKey, seedFrom } from "../../../shared/core/random.ts";
import { breakout, castle, unstarted } from "./castle.ts";

const WOODS = TARGETS.find((id) => circle(id).area === "woods");

/** Seat 1's p0 runs the rest of the way to the Woods. */
const runHome = (game) => game.turn(1, 20).do(`move p0 ${WOODS}`);

test("COL-119 every team can begin with its Kit", () => {
  const kits = (options) => unstarted(4, options).state.teams.map(({ kit }) => kit);
  expect([kits({}), kits({ startWithKit: true })]).toEqual([Array(3).fill(false), Array(3).fill(true)]);
});

test.each([
  ["fewer", [4, 8, 9, 10, 11]],
  ["more", [8, 16, 18, 19, 20]],
])("COL-120 with %s guards the German has %j, and his standard deployment is a legal one", (guards, counts) => {
  const games = [2, 3, 4, 5, 6].map((seats) => unstarted(seats, { guards }).as(0, "standard"));
  expect(games.map(({ state }) => state.guards.length)).toEqual(counts);
  for (const { state } of games) {
    const zones = state.guards.flatMap(({ at }) => (at < 0 ? [] : circle(at).zone));
    expect(zones.filter((zone) => zone === "inner")).toHaveLength(state.teams.length);
    expect(zones.filter((zone) => zone === "outer").length).toBeGreaterThanOrEqual(2);
  }
});

test("COL-121 one team's quota wins for every Ally who has not resigned, even in a full-length game", () => {
  const options = { alliesTogether: true, quota: 1, length: "full" };
  expect(runHome(breakout(options)).state.outcome).toEqual({ winners: [1, 2], reason: "quota" });
  const deserted = breakout(options).interrupt({ type: "resign", seat: 2 });
  expect(runHome(deserted).state.outcome).toEqual({ winners: [1], reason: "quota" });
});

test("COL-121 the escapes are not added up, and the bots and the review see one side", () => {
  const { state } = runHome(breakout({ alliesTogether: true }).put({ p7: "escaped" }));
  expect(state.outcome).toBeNull();
  expect(colditz.forecast.sides(state).map(({ seats }) => seats)).toEqual([[0], [1, 2], [1, 2]]);
  expect(colditz.bot.value(state, 2)).toBeGreaterThan(
    colditz.bot.value({ ...state, options: castle().state.options }, 2),
  );
});

test("COL-122 an escaper takes the Kit with him, and his team can claim another", () => {
  expect(runHome(breakout()).team(1).kit).toBe(true);
  const game = runHome(breakout({ kitEach: true }));
  expect(game.team(1).kit).toBe(false);
  game.give(1, "food-disguise", "documents-compass").do("kit documents-compass+food-disguise");
  expect(game.team(1).kit).toBe(true);
});

test("COL-123 only the Allies are told of an even swap of Opportunity cards", () => {
  const game = castle(4, { secretSwaps: true }).give(1, "sprint").give(2, "diversion");
  const before = colditz.table(game.state);
  game.offer(1, 2, ["sprint"], ["diversion"]).accept(2);
  expect([game.hand(1), game.hand(2)]).toEqual([["diversion"], ["sprint"]]);
  expect([game.heard(0), game.heard(null), colditz.table(game.state)]).toEqual([[], [], before]);
  expect(game.heard(3)).toMatchObject([{ type: "traded", give: [], want: [], partial: true }]);
});

test("COL-123 a gift changes the size of a hand, and is announced", () => {
  const game = castle(3, { secretSwaps: true }).give(1, "sprint").offer(1, 2, ["sprint"], []).accept(2);
  expect(game.heard(0)).toMatchObject([{ type: "traded", hands: [0, 1], partial: true }]);
});

test("COL-123 a secret swap leaves the German his undo, and his undo leaves the swap", () => {
  const game = castle(3, { secretSwaps: true }).give(1, "sprint").give(2, "diversion").turn(0);
  game.offer(1, 2, ["sprint"], ["diversion"]);
  const run = new Run(colditz, matchKey(seedFrom("swap"), []), firstCheckpoint(colditz, game.state, 3));
  run.perform({ seat: 0, action: ["post", game.words("post")[0]] });
  const promptId = run.promptId(0);
  const told = run.perform({ seat: 2, action: ["accept", game.words("accept", 2)[0]] });
  expect([eventsFor(told, 0), run.promptId(0), run.canUndo(0)]).toEqual([[], promptId, true]);
  run.perform({ seat: 0, action: ["@undo"] });
  expect(run.state.teams.map(({ hand }) => hand)).toEqual([["diversion"], ["sprint"]]);
});

test("COL-123 a confiscation is final, since undoing it could spoil a swap that the German has not seen", () => {
  const undoes = (secretSwaps) => {
    const game = castle(3, { secretSwaps }).give(0, "shakedown").turn(0);
    game.team(1).equipment.rope = 1;
    const run = new Run(colditz, matchKey(seedFrom("swap"), []), firstCheckpoint(colditz, game.state, 3));
    run.perform({ seat: 0, action: ["play", "shakedown", "1", "rope"] });
    return run.canUndo(0);
  };
  expect([undoes(false), undoes(true)]).toEqual([true, false]);
});
