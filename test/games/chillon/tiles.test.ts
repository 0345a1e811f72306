import { expect, test } from "vitest";
import { dungeon } from "./dungeon.ts";

const EXIT_ARM = "13,15";
const BELOW_EXIT = { "5,5": "NS" };

test('CHI-14 landing on the "?" square, and not beside it, draws a card that acts at once', () => {
  const game = () => dungeon({ "4,2": "NS chance" }).top("chance", "twisted-ankle");
  expect(game().land("10,4").prisoner(0).missesTurn).toBe(true);
  expect(game().land("10,3").events("chanceDrawn")).toEqual([]);
});

test('CHI-15 a "?" works again only after a turn has ended off it', () => {
  const game = dungeon({ "4,2": "NS chance" }).top("chance", "contraband").top("chance", "contraband");
  game.land("10,4").idle().ap(2).play("walk 10,3", "walk 10,4").idle();
  expect(game.events("chanceDrawn")).toHaveLength(1);
  expect(game.land("10,3").idle().land("10,4").events("chanceDrawn")).toHaveLength(2);
});

test("CHI-16 a chest gives a card, once until the tile is left, and a third card means putting one back", () => {
  const game = dungeon({ "4,2": "S chest" })
    .put(0, { hidden: ["tabard"], shown: ["boots"] })
    .top("chest", "pick")
    .land("10,3");
  expect(game.actions("return")).toEqual(["return tabard", "return pick", "return shown-boots"]);
  expect(game.play("return tabard").prisoner(0)).toMatchObject({ hidden: ["pick"], shown: ["boots"] });
  expect(game.table.piles.chest).toBe(7);
  expect(game.idle().land("10,4").events("chestOpened")).toHaveLength(1);
  game.idle().land("10,2").idle().state.chest = [];
  expect(game.land("10,3").events("chestOpened")).toHaveLength(1);
});

test("CHI-17 a trap costs a turn and brings a guard, every time", () => {
  const game = dungeon({ "4,2": "NS trap" }).land("10,3");
  expect(game.prisoner(0)).toMatchObject({ missesTurn: true, inTrap: true });
  expect(game.guards).toMatchObject([{ cell: "4,2", owner: 0 }]);
  game.state.guards = [];
  expect(game.land("10,5").guards).toMatchObject([{ cell: "4,2", owner: 1 }]);
});

test("CHI-18 landing on the Key Chest takes the Key, and leaving the tile brings a guard", () => {
  const game = dungeon({ "2,5": "EW" }).put(0, { at: "3,13" }).put(1, { at: "4,13" }).land("2,13");
  expect(game.prisoner(0).key).toBe(true);
  expect(game.land("1,13").table).toMatchObject({ keyHolder: 0, guards: [] });
  expect(game.ap(3).play("walk 3,13").guards).toMatchObject([{ cell: "1,5", owner: 0 }]);
});

test("CHI-18 no guard comes when the taker leaves the Key Chest by being caught", () => {
  const game = dungeon({ "2,5": "EW" }).put(0, { at: "1,12" }).guard("2,5").land("1,13");
  expect(game.table).toMatchObject({ keyHolder: null, guards: [{ id: 1 }] });
});

test("CHI-32 a step onto the Exit with the Key wins, whatever AP are left", () => {
  const game = dungeon(BELOW_EXIT).put(0, { at: "13,14", key: true }).ap(6);
  expect(game.words("walk")).not.toContain("13,16");
  expect(game.play(`walk ${EXIT_ARM}`).state.outcome).toEqual({ winners: [0], reason: "key" });
  expect(dungeon(BELOW_EXIT).put(0, { at: "13,14" }).land(EXIT_ARM).state.outcome).toBeNull();
});

test("CHI-32 a Key that is won by a mugging on the Exit tile opens it", () => {
  const game = dungeon(BELOW_EXIT).put(0, { at: "13,14" }).put(1, { at: EXIT_ARM, key: true });
  expect(game.land(EXIT_ARM).dice(6, 1).play("mug 1").state.outcome).toEqual({ winners: [0], reason: "key" });
});

test("CHI-33 a pick wins on 4 or more; a broken one goes back, and another can replace the next roll", () => {
  const game = dungeon(BELOW_EXIT)
    .put(0, { at: "13,14", hidden: ["pick", "pick"] })
    .land(EXIT_ARM);
  expect(game.words()).toEqual(["pick-lock", "pass"]);
  expect(game.dice(3).play("pick-lock").table).toMatchObject({ active: 1, piles: { chest: 7 } });
  expect(game.idle().words()).toEqual(["roll", "pick-lock"]);
  expect(game.dice(4).play("pick-lock").state.outcome).toEqual({ winners: [0], reason: "pick" });
});
