import { expect, test } from "vitest";
import { unique } from "../../../shared/core/lists.ts";
import { pathWith, scene } from "./builder.ts";

const spawns = (setup, count, powers) => {
  const game = scene(`Trogdor e5; ${setup}; next ${pathWith({ count })}`, { card: "ironScales", ...powers });
  return game
    .act("end")
    .all("spawned")
    .map(({ tile }) => tile);
};
const REPAIR_NORTH = pathWith({ repair: true, direction: "N" });

test("HAL-10 phase two spawns, walks, marches and shoots, then passes the turn", () => {
  const path = pathWith({ count: 1 });
  const game = scene(`Trogdor e5; cottage e4; knight a1; next ${path}`).act("end");
  const order = ["movementDrawn", "spawned", "peasantsWalked", "marched", "archerMarched", "arrow", "turnBegan"];
  expect(unique(game.events.map(({ type }) => type)).filter((type) => order.includes(type))).toEqual(order);
  expect(game.table).toMatchObject({ active: 1, discards: { movement: [path] } });
});

test("HAL-18 peasants spawn up to the count, at the emptiest unburnt cottages", () => {
  expect(spawns("cottage a1 c1; blaze b1; standing a1", 4)).toEqual([2, 0, 2]);
  expect(spawns("cottage a1; standing b2 b2", 1)).toEqual([]);
  expect(spawns("blaze a1", 4)).toEqual([]);
  expect(spawns("cottage a1; meter 1", 4)).toEqual([0]);
});

test("HAL-19 peasants walk one step, wrapping, and repair tiles only under the flag", () => {
  const walk = (path) =>
    scene(`Trogdor c3; standing e1; burnt e5; blaze e5; next ${path}`, { item: "draught" }).act("item", "end");
  expect([walk("NNE").at("standing"), walk("NNE").at("burnt")]).toEqual(["e5", "e5"]);
  expect([walk(REPAIR_NORTH).at("burnt"), walk(REPAIR_NORTH).at("flaming")]).toEqual(["", "e5"]);
});

test("HAL-20 a shot peasant falls, stays put, and does not count against spawning", () => {
  const game = scene("Trogdor e5; standing d2").act("end");
  expect([game.at("standing"), game.at("fallen")]).toEqual(["", "d1"]);
  expect(game.act("play stomp", "end").at("fallen")).toBe("d1");
  expect(spawns("cottage a1; fallen b2 b2", 1)).toEqual([0]);
});

test("HAL-21 a fallen peasant repairs nothing, cannot be set alight, and stands in the way of victory", () => {
  const game = scene(`Trogdor e5; fallen e5; burnt all-but; next ${REPAIR_NORTH}`, { card: "ironScales" });
  expect(game.can("burn-peasant")).toBe(false);
  expect(game.act("end").state.outcome).toBeNull();
  expect(game.act("play stomp", "chomp-fallen").state.outcome.reason).toBe("victory");
});

test("HAL-25 both knights march the path, wrapping, over anything", () => {
  expect(scene("Trogdor c3; knight a1 e5; mountain e4; lake e3").act("end").at("knights")).toBe("a3 b4");
});

test("HAL-26 each knight that meets Trogdor hurts once, whoever moves", () => {
  expect(scene("Trogdor e4; knight e5 e5").act("end").damage).toBe(2);
  const game = scene("Trogdor e5; knight e4");
  expect(game.describe("move e4").warning.params).toEqual({ hits: 1 });
  expect(game.act("move e4", "burn-tile", "end").damage).toBe(1);
});

test("HAL-27 a knight puts out a cottage on his way, and leaves its tile burnt", () => {
  const game = scene("Trogdor c3; knight e5; blaze e4 e5; burnt e4").act("end");
  expect([game.at("flaming"), game.at("burnt")]).toEqual(["e5", "e4"]);
});

test("HAL-28 HAL-51 the first damage, and no later one, shuffles in seven Troghammer cards", () => {
  const game = scene("Trogdor c3; knight c2 c1").act("move c2", "move c1");
  expect(game.state.action.pile.filter((card) => card === "troghammer")).toHaveLength(7);
  expect(game.state.action.pile.slice(-7)).not.toEqual(Array(7).fill("troghammer"));
});

test("HAL-29 a Troghammer card brings him to c3 harmlessly, marches him alone, and is replaced", () => {
  const game = scene("Trogdor c3; blaze c3; knight e5; next NNE EE S")
    .drawing("troghammer", "troghammer", "duck")
    .act("end");
  expect([game.at("hammer"), game.at("knights"), game.at("flaming"), game.damage]).toEqual(["e4", "a3", "c3", 0]);
  expect(game.table.discards).toEqual({ action: ["troghammer", "troghammer"], movement: ["NNE", "EE", "S"] });
  expect(game.table.players[1].hand).toEqual(["stomp", "duck"]);
});

test("HAL-30 the Troghammer marches, hurts and repairs like a knight, but spins at arrows", () => {
  const game = scene("Trogdor d2; Troghammer d3; blaze d1", { card: "parry" }).act("end");
  expect([game.at("hammer"), game.at("flaming"), game.all("shielded")[0].from]).toEqual(["e1", "", "hammer"]);
  expect(scene("Trogdor c3; Troghammer c2").act("move c2").damage).toBe(1);
  expect(scene("Trogdor e5; Troghammer c3").act("end").all("arrow")[2].end).toBe("spin");
});

test("HAL-47 damage moves a peasant to the Void, kills on an empty meter, and does nothing when prevented", () => {
  const game = scene("Trogdor c3; knight c2 c1; meter 1").act("move c2");
  expect([game.land.meter, game.land.void, game.state.outcome]).toEqual([0, 1, null]);
  expect(game.act("move c1").state.outcome).toEqual({ winners: [], reason: "defeat" });
  expect(scene("Trogdor c3; knight c2", { card: "ironScales" }).act("move c2").table.hammerAwake).toBe(false);
});

test("HAL-49 the last stand razes five paths, and wins if nothing is left", () => {
  const ruins = "Trogdor a2; knight a1 b1; meter 0; lake b1; cottage c1; standing d1; fallen e1; next E E E E ES";
  const won = scene(`${ruins}; burnt all-but a1 b1 c1 a2`).act("move a1");
  expect(won.state.outcome).toEqual({ winners: [0, 1], reason: "lastStand" });
  expect([won.all("raged").length, won.all("ran"), won.land.void, won.damage]).toEqual([5, [], 2, 1]);
  expect(scene(`${ruins}; burnt all-but e5`).act("move a1").state.outcome.reason).toBe("defeat");
});

test("HAL-49 death cancels the rest of the march and the shooting", () => {
  const game = scene("Trogdor e4; knight e5; meter 0").act("end");
  expect([game.all("marched").length, game.all("archerMarched")]).toEqual([1, []]);
});
