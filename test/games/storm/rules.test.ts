import { expect, test } from "vitest";
import { storm } from "../../../server/games/storm/index.ts";
import { numbered, RANKS, square, SQUARES, START, THRONE_ROOM } from "../../../shared/games/storm/castle.ts";
import { landedOn, match, quest } from "./quest.ts";

const ids = (...ranks) =>
  ranks
    .flat()
    .map(({ id }) => `go ${id}`)
    .sort();
const FORK = RANKS.hallway.at(-1)[0].id;
const jailed = (...items) => landedOn(1, ...items).roll(1);

test("STO-1 the knight starts on Start, and steps forwards, diagonally or sideways", () => {
  const [, first, second] = RANKS.approach;
  expect(quest().knight.at).toBe(START);
  expect(quest({ at: first[0].id }).roll(1).actions.sort()).toEqual(ids(first[1], second));
});

test("STO-2 a move uses the whole roll, visits no square twice, and stops in the Throne Room", () => {
  expect(quest().roll(3).actions.sort()).toEqual(ids(RANKS.approach[2], RANKS.gatehouse[0]));
  expect(quest({ at: RANKS.keep.at(-2)[0].id }).roll(6).actions).toEqual([`go ${THRONE_ROOM}`]);
});

test("STO-3 only the square where a move ends is played", () => {
  const passing = quest().roll(3).do(`go ${RANKS.gatehouse[0][1].id}`);
  expect([passing.fate, passing.events.map(({ type }) => type)]).toEqual([
    "march at a plain square",
    ["rolled", "walked", "told"],
  ]);
  expect([landedOn(1).fate, landedOn(16).fate]).toEqual(["door at 1", "march at 16"]);
});

test("STO-4 the track has these ranks, forks once and joins again", () => {
  const text = (stretch) => RANKS[stretch].map((rank) => rank.map(({ number }) => number ?? ".").join(" ")).join("|");
  expect(["approach", "gatehouse", "servants", "hallway", "longWay", "barracks", "keep"].map(text)).toEqual([
    ".|. .|1 1",
    "2 .|3 3|. .",
    "4 5|4 .|. .",
    "6 .|7 7|. .|8 .|. 9|9 9|.",
    ". .|16|11 11|11 .|. .|12 12|12 .|.|13 13|13 13|13 .",
    "10 10|10 10|10",
    ". .|14|. .|9 9|9 .|15",
  ]);
  expect(quest({ at: FORK }).roll(1).actions.sort()).toEqual(ids(RANKS.longWay[0], RANKS.barracks[0]));
  for (const way of [RANKS.longWay, RANKS.barracks]) {
    expect(way.at(-1)[0].next).toEqual(expect.arrayContaining(RANKS.keep[0].map(({ id }) => id)));
  }
  expect(SQUARES.filter((a) => SQUARES.some((b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < 0.95))).toEqual([]);
});

/** Checks all six cells of a square's table. "on" and "combat" leave him where he is. */
function expectTable(number, cells, arrive = () => landedOn(number)) {
  const words = {
    on: `march at ${number}`,
    combat: `combat at ${number}`,
    cell: "cell at the tower",
    16: "march at 16",
  };
  const expected = cells.map((cell) => words[cell] ?? (cell[0] === "+" ? `${words.on} with ${cell.slice(1)}` : cell));
  expect([1, 2, 3, 4, 5, 6].map((die) => arrive().roll(die).fate)).toEqual(expected);
}

test("STO-5 the gatehouse door", () => expectTable(1, ["cell", "on", "on", "combat", "on", "+key"]));

test.each([2, 3])("STO-6 the guardhouse, square %i", (number) => {
  expectTable(number, ["cell", "on", "on", "combat", "on", "+key"]);
});

test.each([4, 5])("STO-7 the servants, square %i", (number) => {
  expectTable(number, ["cell", 16, 16, "on", "combat", "+key"]);
});

test.each([6, 7, 8])("STO-8 the patrol on square %i is a combat at once", (number) => {
  expect(landedOn(number).fate).toBe(`combat at ${number}`);
});

test("STO-9 the monster", () => expectTable(9, ["on", "on", "on", "devoured", "on", "cell"]));

test("STO-10 the barracks", () => expectTable(10, ["combat", "combat", "combat", "on", "on", "on"]));

test("STO-11 the kitchen", () => expectTable(11, [...Array(3).fill("passage at 11"), "poisoned", "+antidote", "on"]));

test("STO-12 the armoury", () => expectTable(12, ["cell", "cell", "+hammer", "+hammer", "+hammer", "on"]));

test("STO-13 the dungeon", () =>
  expectTable(13, ["on", "on", "combat", ...Array(2).fill("march at 14 with scroll"), "on"]));

test("STO-14 the hiding place", () => expectTable(14, ["+scroll", "+scroll", "+scroll", "on", "on", "on"]));

test("STO-15 the Throne Room", () => expectTable(15, ["blow", "blow", "duel", "duel", "combat", "beaten"]));

test("STO-16 a guard combat", () => expectTable(6, ["combat", "combat", "slain", "on", "on", "cell"]));

test("STO-17 the Tower Cell", () => expectTable(null, [16, 16, 16, 16, "forgotten", "forgotten"], jailed));

test("STO-18 the kitchen's passage may be declined, or taken to play square 14", () => {
  expect(landedOn(11).roll(1).do("decline").fate).toBe("march at 11");
  expect(landedOn(11).roll(1).do("passage").fate).toBe("hiding at 14");
});

test("STO-19 the true king sends the knight to the Scroll, with no roll for it", () => {
  const { events } = landedOn(13).roll(4);
  expect(events.slice(-2)).toEqual([
    { type: "sent", to: numbered(14) },
    { type: "found", item: "scroll", spare: false },
  ]);
});

test("STO-20 with the Scroll there is no roll on square 14", () => {
  expect(landedOn(14, "scroll").fate).toBe("march at 14 with scroll");
  expect(landedOn(11, "scroll").roll(1).do("passage").fate).toBe("march at 14 with scroll");
});

test("STO-21 each of three items wins in the Throne Room, with its own ending", () => {
  const laden = () => landedOn(15, "key", "antidote", "hammer", "scroll");
  expect(laden().actions.map((action) => laden().do(action).fate)).toEqual(["scroll", "antidote", "hammer"]);
  expect(landedOn(15, "key").actions).toEqual(["roll"]);
});

test("STO-22 after the Throne Room's combat he rolls there again, or goes to the Tower Cell", () => {
  expect(landedOn(15).roll(5, 4).fate).toBe("throne at 15");
  expect(landedOn(15).roll(5, 6, 1).fate).toBe("march at 16");
});

test("STO-23 the Tower Key may open the cell, and is spent", () => {
  expect([jailed().actions, jailed("key").actions]).toEqual([["roll"], ["roll", "key"]]);
  expect(jailed("key").do("key").fate).toBe("march at 16");
});

test("STO-24 the Hammer wins one combat, before any roll of it, or beats the monster", () => {
  expect(landedOn(6, "hammer").roll(1, 2).do("hammer").fate).toBe("march at 6");
  expect(landedOn(9, "hammer").do("hammer").fate).toBe("march at 9");
  expect(landedOn(10, "hammer").actions).toEqual(["roll"]);
});

test("STO-25 he holds one of each item, keeps them in the cell, and can find a spent one again", () => {
  expect(landedOn(1, "key").roll(6).fate).toBe("march at 1 with key");
  expect(jailed("hammer", "scroll").roll(1).fate).toBe("march at 16 with hammer,scroll");
  const spent = landedOn(9, "hammer").do("hammer");
  expect(
    quest({ ...spent.knight, at: RANKS.longWay[4][0].id })
      .roll(1)
      .do(`go ${numbered(12)}`)
      .roll(3).knight.items,
  ).toEqual(["hammer"]);
});

test("STO-26 every event is public, and the seat has no secret", () => {
  const { state, told } = match(2, `go ${numbered(1)}`, 6);
  expect(told.filter(({ to }) => to)).toEqual([]);
  expect(storm.secret(state, 0)).toEqual({});
  expect(storm.table(state)).toMatchObject({ items: ["key"], tale: ["door.opens", "door.key"] });
  expect(square(storm.table(state).at).number).toBe(1);
});
