import { expect, test } from "vitest";
import { beside, CELLS, cellName, cellNamed, printOf } from "../../../shared/games/manor/house.ts";
import { placements, RITUAL_NAMES } from "../../../shared/games/manor/rituals.ts";
import { range } from "../../../shared/core/lists.ts";
import { dealt, house, tally } from "./builder.ts";

test("MAN-1 the grid runs from A1 in the north-west to E5", () => {
  expect(CELLS.map(cellName).join("")).toMatch(/^A1B1C1D1E1A2.*E5$/);
  expect(CELLS).toHaveLength(25);
  expect(["N", "E", "S", "W"].map((side) => beside(cellNamed("A1"), side))).toEqual([null, 1, 5, null]);
});

test("MAN-2 the corners and the exit stand first, with four doors and no colour", () => {
  const game = dealt();
  expect(game.picture).toBe("s...s//..X//s...s");
  expect(game.state.house.filter(Boolean)).toMatchObject(Array(5).fill({ doors: 15, colour: null }));
  expect(game.state.rooms.pile).not.toEqual(dealt(2, "other").state.rooms.pile);
});

test("MAN-3 the pile holds twelve rooms of each colour", () => {
  const prints = dealt().state.rooms.pile.map(printOf);
  expect(tally(prints.map(({ colour }) => colour))).toEqual({ red: 12, green: 12, blue: 12 });
  expect(tally(prints.map(({ plan }) => plan))).toEqual({ cross: 9, tee: 12, corner: 6, straight: 6, end: 3 });
});

test("MAN-3 discarded rooms make the next pile, without the starting rooms", () => {
  const game = house("sXr", "B1 B1");
  game.state.rooms.pile = [];
  game.act("demolish A1", "demolish C1", "discover");
  expect(game.next("place")).toEqual(["red-cross"]);
  expect(game.state.rooms).toEqual({ pile: [], discards: [] });
});

test("MAN-4 everyone starts with three items and four barricades", () => {
  const { table, state } = dealt(4);
  expect(table.players).toMatchObject(Array(4).fill({ cards: 3, barricades: 4 }));
  expect(table.piles).toEqual({ rooms: 36, search: 30, chaos: 36 });
  expect(state.players.flatMap(({ hand }) => hand)).not.toContain("key");
  expect(state.chaos.pile).not.toEqual(range(36));
});

test("MAN-5 six of the ten shapes lie face up", () => {
  const deals = range(12).map((seed) => dealt(2, seed).table.rituals.map(({ ritual }) => ritual));
  for (const deal of deals) expect(new Set(deal).size).toBe(6);
  expect(new Set(deals.flat()).size).toBe(10);
  expect(new Set(RITUAL_NAMES.map((ritual) => placements(ritual)[0].join())).size).toBe(10);
  expect(placements("tee")[0].map(cellName)).toEqual(["A1", "B1", "C1", "B2"]);
});

test("MAN-6 players pick different corners and characters in turn, from a seat drawn by lot", () => {
  expect(new Set(range(20).map((seed) => dealt(3, seed).table.active)).size).toBe(3);
  const game = dealt(3);
  const first = game.table.active;
  game.act("start A1 medium");
  expect(game.table.active).toBe((first + 1) % 3);
  expect(game.next("start")).toEqual(["A5", "E1", "E5"]);
  expect(game.next("start E1")).not.toContain("medium");
  game.act("start E1 scholar", "start E5 heiress");
  expect(game.event("turnBegan")).toEqual({ type: "turnBegan", seat: first, round: 1 });
});

test("a player who resigns gives back their cards, and each key reopens a ritual", () => {
  const game = house("rrrr//..X", "A1 C3 C3").rituals("row square").hand(0, "food").act("claim row A1-B1-C1-D1");
  const pile = game.table.piles.search;
  game.interrupt("resign", 0);
  expect(game.table).toMatchObject({ active: 1, piles: { search: pile + 1 } });
  expect(game.table.rituals[0].claimedBy).toBeNull();
  expect(game.table.players[0]).toMatchObject({ at: null, cards: 0 });
  expect(game.act("search", "search").table).toMatchObject({ active: 1, round: 2 });
  expect(game.interrupt("resign", 1).state.outcome).toEqual({ winners: [2], reason: "resignation" });
});

test("play begins when the last player to choose a corner resigns", () => {
  const game = dealt(3).act("start A1 medium", "start E1 scholar");
  expect(game.interrupt("resign", game.table.active).event("turnBegan")).toMatchObject({ round: 1 });
});
