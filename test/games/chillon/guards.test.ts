import { expect, test } from "vitest";
import { CORRIDOR, dungeon } from "./dungeon.ts";

const CROSSING = { "4,3": "NESW", "4,4": "NS", "4,2": "NS", "3,3": "EW", "5,3": "EW", "2,3": "EW" };

test("CHI-19 a guard moves one tile after his owner's turns alone, and not through walls", () => {
  const game = dungeon(CORRIDOR).put(1, { at: "10,4" }).guard("4,4").idle();
  expect(game.guards[0].cell).toBe("4,3");
  expect(game.idle().guards[0].cell).toBe("4,3");
  expect(
    dungeon({ ...CORRIDOR, "4,3": "EW" })
      .put(1, { at: "10,4" })
      .guard("4,4")
      .idle().guards[0].cell,
  ).toBe("4,4");
});

test("CHI-19 a trap's guard moves at once, and the Key Chest's a turn later", () => {
  expect(
    dungeon({ ...CORRIDOR, "4,2": "NS trap" })
      .put(1, { at: "10,10" })
      .land("10,4").guards[0].cell,
  ).toBe("4,3");
  const game = dungeon({ "2,5": "EW", "3,5": "EW" }).put(0, { at: "3,13" }).land("2,13").idle().land("7,13");
  expect(game.guards[0]).toMatchObject({ cell: "1,5", moves: 0 });
  expect(game.idle(2).guards[0]).toMatchObject({ cell: "2,5", moves: 1 });
});

test("CHI-20 a guard takes the nearest prisoner, his owner too, and a tie goes to the next in turn", () => {
  const hunted = (...squares) => {
    const game = dungeon(CROSSING, 3).guard("4,3");
    squares.forEach((at, seat) => game.put(seat, { at }));
    return game.idle().events("guardMoved")[0];
  };
  expect(hunted("13,7", "4,7", "10,1")).toMatchObject({ prey: 0, heading: "E", distance: 1 });
  expect(hunted("10,10", "4,7", "10,4")).toMatchObject({ prey: 2, heading: "S" });
});

test("CHI-20 equal ways go north first, a prisoner on his tile is caught there, and waiting is a move", () => {
  const ring = dungeon({ "2,2": "NE", "2,3": "ES", "3,2": "NW", "3,3": "SW" }).put(1, { at: "7,7" }).guard("2,2");
  expect(ring.idle().guards[0].cell).toBe("2,3");
  const cornered = dungeon(CORRIDOR).put(1, { at: "10,7" }).guard("4,3").idle();
  expect([cornered.guards[0].cell, cornered.prisoner(1).at]).toEqual(["4,3", "10,1"]);
  expect(dungeon(CORRIDOR).guard("4,3").idle().guards[0]).toMatchObject({ cell: "4,3", moves: 1 });
});

test("CHI-21 Start and a trap give shelter, the trap until the next played turn, and guards keep out of Start", () => {
  expect(
    dungeon({ "3,1": "EW", "5,1": "EW" }).put(1, { at: "13,1" }).guard("3,1").idle().events("guardStayed"),
  ).toMatchObject([{ prey: null }]);
  const game = dungeon({ "4,2": "NS trap" }).land("10,4").idle(2);
  expect([game.due, game.prisoner(0).at, game.prisoner(0).inTrap]).toEqual([0, "10,4", false]);
  expect(game.idle().prisoner(0).at).toBe("10,1");
});

test("CHI-22 a caught prisoner loses the Key and chest cards, and keeps attack cards", () => {
  const game = dungeon(CORRIDOR, 3).put(1, {
    at: "10,4",
    key: true,
    hand: ["shove"],
    hidden: ["pick"],
    shown: ["boots"],
  });
  game.put(2, { at: "10,5" }).guard("4,3").idle();
  expect(game.prisoner(1)).toMatchObject({ at: "10,1", key: false, hand: ["shove"], hidden: [], shown: [] });
  expect([game.prisoner(2).at, game.table.piles.chest]).toEqual(["10,1", 8]);
});

test("CHI-22 landing on a guard's tile is capture, and running through it is safe", () => {
  const game = () => dungeon(CORRIDOR).guard("4,2", { owner: 1 });
  expect([game().land("10,5").prisoner(0).at, game().land("10,6").prisoner(0).at]).toEqual(["10,1", "10,6"]);
});

test("CHI-23 a guard leaves after five moves, and a fifth guard never comes", () => {
  const game = dungeon(CORRIDOR).guard("4,4");
  expect([game.idle(8).guards.length, game.idle().guards.length]).toEqual([1, 0]);
  const full = dungeon({ "4,2": "NS trap", "1,1": "NE" });
  for (let count = 0; count < 4; count++) full.guard("1,1");
  expect(full.land("10,4").guards).toHaveLength(4);
  expect(full.prisoner(0).missesTurn).toBe(true);
});

test("CHI-24 a guard who is set on a prisoner follows them for three free moves, or else hunts as usual", () => {
  const game = dungeon(CROSSING)
    .put(0, { at: "13,7", hand: ["informer"] })
    .put(1, { at: "4,7" })
    .guard("4,3");
  game.ap(2).play("play informer 1 1");
  expect(game.guards[0]).toMatchObject({ cell: "3,3", moves: 0, follows: { seat: 1, moves: 2 } });
  game.put(0, { at: "10,1" }).idle(2);
  expect(game.guards[0]).toMatchObject({ cell: "2,3", moves: 0, follows: { moves: 1 } });
  expect(game.idle(2).guards[0]).toMatchObject({ moves: 1, follows: null });
});
