import { expect, test } from "vitest";
import { range } from "../../../shared/core/lists.ts";
import { house } from "./builder.ts";

const SIX = "food food chalk planks key key";

test("MAN-7 a search ends the turn, and the next begins with one chaos card", () => {
  const game = house("X", "A1 A1").act("search");
  expect(game.events().map(({ type }) => type)).toEqual(["searched", "turnBegan", "chaosDrawn"]);
  expect(game.table).toMatchObject({ active: 1, phase: "act", actions: 3, round: 1 });
  expect(game.act("search").table).toMatchObject({ active: 0, round: 2 });
});

test("MAN-8 there are three actions, which may repeat, and a card costs none", () => {
  const game = house("Xr", "A1 A1").hand(0, "lantern").act("play lantern");
  expect(game.describe("search").warning.params).toEqual({ actions: 3 });
  game.act("walk B1", "walk A1", "walk B1");
  expect(game.next()).toEqual(["search"]);
  expect(game.why("walk A1")).toBe("You have no actions left.");
});

test("MAN-9 a move goes up to two rooms, through doors that line up", () => {
  expect(house("Xrrr/.g", "A1 B1").next("walk")).toEqual(["B1", "B2", "C1"]);
  expect(house("Xrrr/.g", "A1 B1").doors("B1", "WS").next("walk")).toEqual(["B1", "B2"]);
  expect(house("Xrrr", "A1 B1").doors("C1", "E").next("walk")).toEqual(["B1"]);
  expect(house("Xrrr", "A1 B1").act("walk C1").event("walked").route).toEqual([0, 1, 2]);
});

test("MAN-10 a thief takes a random card, keys included, from a rival in the room", () => {
  const loot = range(12).map((draws) => {
    const game = house("Xr", "A1 A1 B1").hand(1, "key food").hand(2, "food");
    range(draws).forEach(() => game.random.int(2));
    expect(game.next("steal")).toEqual(["1"]);
    game.act("steal 1");
    expect([...game.cards(0), ...game.cards(1)].sort()).toEqual(["food", "key"]);
    return game.cards(0)[0];
  });
  expect(new Set(loot)).toEqual(new Set(["food", "key"]));
});

test("MAN-11 a barricade shuts a doorway both ways, and breaks from either side for good", () => {
  const game = house("Xr", "A1 B1").act("barricade E");
  expect(game.next("walk")).toEqual([]);
  game.act("search");
  expect(game.next("walk")).toEqual([]);
  expect(game.next("barricade")).not.toContain("W");
  expect(game.act("unbar W").next("walk")).toEqual(["A1"]);
  expect(game.table.players[0].barricades).toBe(3);
});

test("MAN-11 barricades sit on doors, travel with their room, and run out", () => {
  const game = house("Xr", "A1 B1").doors("A1", "ES");
  expect(game.next("barricade")).toEqual(["E", "S"]);
  game.state.players[0].barricades = 1;
  expect(game.act("barricade E").next("barricade")).toEqual([]);
  game.act("search", "rotate A1 cw", "slide A1 S", "search");
  expect(game.next("unbar")).toEqual(["S"]);
});

test("MAN-12 room actions reach the eight cells around, and one's own room only when shut in", () => {
  const game = house("rrrr/rXrr/rrrr", "B2 B2").doors("B2", "N");
  expect(game.next("rotate")).toEqual(["A1", "A2", "A3", "B1", "B3", "C1", "C2", "C3"]);
  expect(game.next("demolish")).toEqual(game.next("rotate"));
  expect(house("r//..X", "A1 C3").doors("A1", "NW").next("rotate")).toEqual(["A1"]);
  expect(house("r//..X", "A1 C3").doors("A1", "NE").next("rotate")).toEqual([]);
});

test("MAN-13 a discovered room is seen, then laid in an empty adjacent cell, any way round", () => {
  const game = house("Xr", "A1 A1");
  game.state.rooms.pile.push("blue-corner");
  game.act("discover");
  expect(game.next("place blue-corner")).toEqual(["A2", "B2"]);
  expect(game.next("place blue-corner A2")).toEqual(["ES", "NE", "NW", "SW"]);
  expect(game.describe("place blue-corner B2 NE").phrase.params.joined).toEqual(["B1"]);
  game.act("place blue-corner A2 NE");
  expect([game.picture, game.doorsAt("A2"), game.table.actions]).toEqual(["Xr/b", "NE", 2]);
});

test("MAN-13 at twenty rooms, one must go first", () => {
  const game = house("srrrs/rrrrr/ggXgg/ggggg", "A4 A4").hand(0, "floorPlan");
  expect([game.can("discover"), game.can("play floorPlan")]).toEqual([false, false]);
  expect(game.act("demolish A3").can("discover")).toBe(true);
});

test("MAN-14 a room rotates a quarter either way", () => {
  const game = house("Xr", "A1 A1").doors("B1", "NE");
  expect(game.act("rotate B1 cw").doorsAt("B1")).toBe("ES");
  expect(game.act("rotate B1 ccw", "rotate B1 ccw").doorsAt("B1")).toBe("NW");
});

test("MAN-15 a moved room hops to the next empty cell, and the exit moves too", () => {
  const game = house("sXgb", "A1 A1");
  expect(game.next("slide B1")).toEqual(["E", "S"]);
  expect(game.describe("slide B1 E").preview).toMatchObject({ cell: 4, from: 1 });
  expect(game.act("slide B1 E").picture).toBe("s.gbX");
  expect(game.table.actions).toBe(2);
});

test("MAN-16 an occupied room costs an action for each cell, and carries its occupants", () => {
  const game = house("Xrgb", "A1 B1").act("slide B1 E");
  expect([game.at(1), game.table.actions]).toEqual(["E1", 0]);
  expect(house("Xrgb", "A1 B1").act("barricade S").next("slide B1")).toEqual(["S"]);
});

test("MAN-17 any adjacent room can be broken but the exit and an occupied one", () => {
  const game = house("sX/rg", "A1 A2");
  expect(game.next("demolish")).toEqual(["B2"]);
  expect(game.why("demolish B1")).toBe("The exit cannot be destroyed.");
  expect(game.act("demolish B2").picture).toBe("sX/r");
  expect(game.state.rooms.discards).toEqual(["green-cross"]);
});

test("MAN-18 the search draws the top card, and then nothing more can be played", () => {
  const game = house("X", "A1 A1");
  game.state.search.pile.push("food");
  expect(game.act("search").cards(0)).toEqual(["food"]);
  expect(game.prompt(0)).toBeNull();
});

test("MAN-19 a full hand discards an item before any card comes in", () => {
  const game = house("rrrr//..X", "A1 A1").rituals("row").hand(0, SIX).hand(1, "hex");
  for (const start of ["search", "steal 1", "claim row A1-B1-C1-D1"]) {
    expect(game.next(start)).toEqual(["chalk", "food", "planks"]);
  }
  game.act("steal 1 planks", "claim row A1-B1-C1-D1 chalk", "search food");
  expect(game.table.discards).toEqual(["planks", "chalk", "food"]);
  expect(game.cards(0)).toHaveLength(6);
});

test("MAN-19 six keys draw nothing", () => {
  const game = house("X", "A1 A1").hand(0, "key key key key key key").hand(1, "food");
  expect(game.next("steal")).toEqual([]);
  expect(game.act("search").cards(0)).toEqual(Array(6).fill("key"));
});
