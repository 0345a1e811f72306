import { expect, test } from "vitest";
import { Effects } from "../../../server/engine/effects.ts";
import { chillon } from "../../../server/games/chillon/index.ts";
import { cellNamed, floorOf, sidesNamed, sidesWord, squareWord } from "../../../shared/games/chillon/grid.ts";
import { loadedRandom } from "../../kit/dice.ts";
import { CORRIDOR, dungeon, tally } from "./dungeon.ts";

test("CHI-1 the box holds 36 map tiles and decks of 16, 16 and 6, for up to 4 prisoners", () => {
  const { table } = dungeon({}, 4);
  expect(table.piles).toEqual({ tiles: 36, attack: 16, chance: 16, chest: 6 });
  expect(table.prisoners).toHaveLength(chillon.seats.max);
});

test("CHI-2 everyone begins on Start with empty hands, and the seed orders the piles", () => {
  expect(dungeon({}, 3).table.prisoners).toMatchObject(Array(3).fill({ at: "10,1", cards: 0, hidden: 0 }));
  const [one, other] = ["one", "other"].map((seed) => chillon.setup({}, 2, new Effects(loadedRandom([], seed))));
  for (const pile of ["tiles", "attack", "chance", "chest"]) expect(one[pile]).not.toEqual(other[pile]);
});

test("CHI-3 the fixed tiles lie in their cells on a grid of 7 by 6", () => {
  const game = dungeon();
  expect(game.table.tiles).toEqual({
    "4,1": { kind: "start", sides: "NEW" },
    "1,5": { kind: "key", sides: "NES" },
    "5,6": { kind: "exit", sides: "ESW" },
  });
  expect(game.play("draw-tile").words("place")).toHaveLength(7 * 6 - 3);
});

test("CHI-4 floor is the centre and the open sides, and tiles join only where both are open", () => {
  expect(floorOf(cellNamed("4,2"), sidesNamed("ES")).map(squareWord)).toEqual(["10,4", "11,4", "10,3"]);
  expect(dungeon({ "4,2": "NS" }).words("walk")).toContain("10,3");
  expect(dungeon({ "4,2": "NE" }).words("walk")).toEqual(["10,2", "11,1", "9,1"]);
});

test("CHI-5 the pile has the tiles of the table", () => {
  expect(tally(dungeon().state.tiles.map(({ sides, kind }) => `${sidesWord(sides)} ${kind}`))).toEqual({
    "NS plain": 7,
    "NS chance": 2,
    "NS trap": 1,
    "NE plain": 5,
    "NE chance": 3,
    "NE trap": 1,
    "NEW plain": 5,
    "NEW chance": 2,
    "NEW trap": 1,
    "NEW chest": 1,
    "NESW plain": 3,
    "NESW chance": 1,
    "NESW trap": 1,
    "S chest": 3,
  });
});

test("CHI-6 the highest roll begins, those tied roll again, and play goes by seat", () => {
  const effects = new Effects(loadedRandom([5, 2, 5, 1, 4]));
  expect(chillon.setup({}, 3, effects).turn.seat).toBe(2);
  expect(effects.told.slice(0, 5).map(({ event }) => event.seat)).toEqual([0, 1, 2, 0, 2]);
  const game = dungeon({}, 3).idle(3);
  expect(game.events("turnBegan")).toMatchObject([
    { seat: 1, round: 1 },
    { seat: 2, round: 1 },
    { seat: 0, round: 2 },
  ]);
});

test("CHI-7 the die gives the AP, and each action has its price", () => {
  const game = dungeon()
    .put(0, { hand: ["shove"] })
    .top("attack", "cosh")
    .top("tiles", "NS")
    .ap(12);
  const left = (...actions) => game.play(...actions).table.ap;
  expect([
    left("walk 10,2"),
    left("draw-tile", "place 7,1 NS"),
    left("draw-card"),
    left("discard cosh"),
    left("play shove 1"),
  ]).toEqual([11, 8, 7, 6, 4]);
  expect(game.ap(2).words()).not.toContain("draw-tile");
  expect(game.dice(5).idle().table).toMatchObject({ active: 1, ap: 5 });
});

test("CHI-8 there is no way to pass, and the last AP ends the turn", () => {
  const game = dungeon().ap(2);
  expect(game.words()).toEqual(["walk", "draw-card"]);
  expect(game.play("walk 10,2").due).toBe(0);
  expect(game.dice(1).play("walk 10,1").table).toMatchObject({ active: 1, ap: 1 });
});

test("CHI-9 a walk takes the shortest way, through other prisoners, and never a diagonal", () => {
  const game = dungeon(CORRIDOR).put(0, { at: "9,1" }).put(1, { at: "10,2" });
  expect(game.ap(1).words("walk")).toEqual(["10,1"]);
  expect(game.ap(4).play("walk 10,3").events("moved")[0].path).toEqual(["9,1", "10,1", "10,2", "10,3"]);
  expect(game.words("walk")).toContain("10,2");
});

test("CHI-10 a drawn tile is seen, and must go in some empty cell in some rotation", () => {
  const game = dungeon().ap(4).top("tiles", "NE trap").play("draw-tile");
  expect(game.table.drawn).toEqual({ kind: "trap", sides: "NE" });
  expect(game.words()).toEqual(["place"]);
  expect(game.words("place 4,2")).toEqual(["NE", "ES", "SW", "NW"]);
  expect(game.words("place")).not.toContain("4,1");
  expect(game.play("place 4,2 NW").table.tiles["4,2"]).toEqual({ kind: "trap", sides: "NW" });
  game.state.tiles = [];
  expect(game.ap(6).words()).not.toContain("draw-tile");
});

test("CHI-11 passing, standing still and being shoved are not landing", () => {
  const traps = { ...CORRIDOR, "4,2": "NS trap" };
  expect(dungeon(traps).land("10,6").events("trapped")).toEqual([]);
  expect(dungeon(traps).put(0, { at: "10,4" }).idle().events("trapped")).toEqual([]);
  const shoved = dungeon(traps)
    .idle()
    .land("10,7")
    .put(0, { hand: ["shove"] })
    .ap(2)
    .play("play shove 1");
  expect(shoved.prisoner(1)).toMatchObject({ at: "10,4", missesTurn: false });
  expect(dungeon(traps).ap(4).play("walk 10,4", "draw-card").events("trapped")).toHaveLength(1);
});

test("CHI-12 a turn closes with capture, mugging, the tile and then the guards", () => {
  const game = dungeon({ ...CORRIDOR, "4,2": "NS trap" })
    .put(0, { hidden: ["tabard"] })
    .put(1, { at: "10,4", inTrap: true });
  game.guard("4,2").land("10,4").dice(6, 1).play("mug 1");
  const order = ["tabardUsed", "knockedOut", "trapped", "guardStayed"];
  expect([...new Set(game.events().map(({ type }) => type))].filter((type) => order.includes(type))).toEqual(order);
});

test("CHI-13 missed turns do not add up, and the guards move in them", () => {
  const game = dungeon(CORRIDOR)
    .put(0, { hand: ["cosh", "cosh"] })
    .guard("4,4", { owner: 1 });
  game.ap(6).play("play cosh 1", "play cosh 1");
  expect(game.due).toBe(0);
  expect(game.guards[0].moves).toBe(1);
  expect(game.idle().due).toBe(1);
});

test("a prisoner who resigns leaves with their guards, their things go back, and the last one left wins", () => {
  const game = dungeon(CORRIDOR, 3)
    .put(0, { key: true, hand: ["shove"], hidden: ["pick"] })
    .guard("4,4");
  game.play("draw-tile").resign(0);
  expect(game.table).toMatchObject({ active: 1, keyHolder: null, guards: [], piles: { tiles: 36, chest: 7 } });
  expect(game.table.prisoners[0]).toMatchObject({ at: null, cards: 0, hidden: 0 });
  expect(game.idle(2).due).toBe(1);
  expect(game.resign(2).state.outcome).toEqual({ winners: [1], reason: "resignation" });
});

test("a refusal says why, and a dangerous landing warns", () => {
  const game = dungeon({ ...CORRIDOR, "4,2": "NS trap", "1,1": "NE" }).put(0, { hand: ["parry", "drag"] });
  const why = (seat, action) => chillon.whyNot(game.state, seat, action.split(" ")).key;
  expect(
    ["walk 10,10", "walk 9,2", "walk 1,1", "walk 4,4", "play parry", "play drag", "draw-card"].map((action) =>
      why(0, action),
    ),
  ).toEqual(["why.ap", "why.wall", "why.noCorridor", "why.noTile", "why.parry", "why.ap", "why.handFull"]);
  expect(why(1, "walk 10,2")).toBe("why.notYourTurn");
  expect(chillon.describe(game.state, 0, ["walk", "10,4"])).toMatchObject({ cost: 3, warning: { key: "warn.trap" } });
  expect(chillon.describe(game.state, 0, ["walk", "10,3"]).warning).toBeUndefined();
});
