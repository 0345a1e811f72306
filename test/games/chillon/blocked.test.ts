import { expect, test } from "vitest";
import { obstacles, someoneCanAdvance } from "../../../server/games/chillon/routes.ts";
import { CORRIDOR, dungeon, firstVersion } from "./dungeon.ts";

/** The Key Chest is walled in on two of its three sides. */
const KEY_NEARLY_SHUT = { "1,6": "EW", "1,4": "EW" };
const KEY_SHUT = { ...KEY_NEARLY_SHUT, "2,5": "NS" };
const START_NEARLY_SHUT = { "3,1": "NS", "5,1": "NS" };

test("CHI-29 a route crosses empty cells only while the pile has tiles", () => {
  const { state } = dungeon();
  expect([someoneCanAdvance(state), obstacles(state)]).toEqual([true, 0]);
  state.tiles = [];
  expect(someoneCanAdvance(state)).toBe(false);
});

/** With no chest left to be laid, the Key and the picks already found are the only ways out. */
function withoutChests(game) {
  game.state.tiles = game.state.tiles.filter(({ kind }) => kind !== "chest");
  return game;
}

test("CHI-29 any hope will do: a chest to come or in reach, a face-down card, or the Key in anyone's hands", () => {
  const shut = () => withoutChests(dungeon(KEY_SHUT));
  const games = [shut(), dungeon(KEY_SHUT), shut().lay("4,2", "S chest"), shut().put(1, { hidden: ["tabard"] })];
  expect(games.map(({ state }) => [someoneCanAdvance(state), obstacles(state)])).toEqual([
    [false, 1],
    [true, 0],
    [true, 0],
    [true, 0],
  ]);
});

test("CHI-29 a prisoner one step from the Exit with a pick may wall off the Key", () => {
  const game = withoutChests(dungeon({ ...KEY_NEARLY_SHUT, "5,5": "NS" })).put(0, { at: "13,14", hidden: ["pick"] });
  game.top("tiles", "NS").ap(4).play("draw-tile");
  expect(game.describe("place 2,5 NS").warning).toBeUndefined();
  expect([game.play("place 2,5 NS").events("blocked"), game.prisoner(0).at]).toEqual([[], "13,14"]);
});

test("CHI-29, CHI-31 the Key's holder can be walled in, and digs out after two turns", () => {
  const game = withoutChests(dungeon(KEY_NEARLY_SHUT)).put(1, { at: "1,13", key: true });
  expect(game.top("tiles", "NS").ap(3).play("draw-tile", "place 2,5 NS").events("blocked")).toEqual([]);
  expect(game.idle(4).actions("dig")).toContain("dig 2,5");
});

test("CHI-29 in version 1 advancing takes a route to the Key wherever it is, or a pick that has been shown", () => {
  const blocked = (fields) => {
    const { state } = firstVersion(KEY_SHUT).put(1, fields);
    return [someoneCanAdvance(state), obstacles(state)];
  };
  expect([{}, { hidden: ["pick"] }, { shown: ["pick"] }, { key: true }].map(blocked)).toEqual([
    [false, 1],
    [false, 1],
    [true, 0],
    [true, 0],
  ]);
});

test("CHI-30 the culprit goes back to Start with their items, and the next player repairs for free", () => {
  const game = withoutChests(dungeon({ ...KEY_NEARLY_SHUT, ...CORRIDOR }, 3))
    .put(0, { at: "10,7", shown: ["boots"] })
    .top("tiles", "NS")
    .ap(5);
  game.play("draw-tile", "place 2,5 NS");
  expect(game.prisoner(0)).toMatchObject({ at: "10,1", shown: ["boots"] });
  expect([game.due, game.words("repair")]).toEqual([1, ["1,4", "2,5", "1,6"]]);
  expect(game.words("repair 2,5 2,5")).toEqual(["EW"]);
  game.play("repair 2,5 7,1 NS");
  expect([game.due, game.table.ap, game.table.tiles["2,5"]]).toEqual([0, 2, undefined]);
});

test("CHI-30 after a capture the culprit is the last to have laid a tile in the way", () => {
  const game = withoutChests(dungeon(CORRIDOR, 3))
    .lay("1,6", "EW", 0)
    .lay("1,4", "EW", 0)
    .lay("2,5", "NS", 2)
    .lay("7,1", "NS", 1);
  game.put(1, { at: "10,4", key: true }).guard("4,3").idle();
  expect([game.events("blocked"), game.due]).toEqual([[{ type: "blocked", culprit: 2 }], 0]);
});

test("CHI-30 repairs go on until someone can advance, and with none possible nobody wins", () => {
  const twice = withoutChests(dungeon({ ...KEY_SHUT, ...START_NEARLY_SHUT, "4,2": "EW" })).idle();
  expect(twice.play("repair 2,5 2,5 EW").words()).toEqual(["repair"]);
  expect(twice.play("repair 4,2 4,2 NS").words()).toContain("walk");
  const held = withoutChests(dungeon(KEY_SHUT))
    .guard("1,6", { owner: 1 })
    .guard("1,4", { owner: 1 })
    .guard("2,5", { owner: 1 });
  expect(held.idle().state.outcome).toEqual({ winners: [], reason: "blocked" });
});

test("CHI-31 after two turns shut in, a prisoner may dig to a neighbouring tile in place of rolling", () => {
  const game = dungeon({ "1,1": "S", "2,1": "S", "3,1": "EW" }).put(0, { at: "1,1" }).idle(4);
  expect(game.words()).not.toContain("dig");
  expect(game.idle(2).actions("dig")).toEqual(["dig 2,1"]);
  expect([game.play("dig 2,1").prisoner(0).at, game.due, game.table.tiles["2,1"].sides]).toEqual(["4,1", 1, "S"]);
  expect(game.idle().play("dig 3,1").idle().words()).toContain("walk");
});

test("CHI-34 everyone loses when all have been sent back and Start is walled in", () => {
  const wallIn = (sentBack) =>
    dungeon(START_NEARLY_SHUT).put(1, { sentBack }).top("tiles", "NS").play("draw-tile", "place 4,2 EW");
  expect([wallIn(true).state.outcome, wallIn(true).table.end.culprit]).toEqual([
    { winners: [], reason: "entombed" },
    0,
  ]);
  expect([wallIn(false).state.outcome, wallIn(false).words()]).toEqual([null, ["repair"]]);
});
