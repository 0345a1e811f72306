import { expect, test } from "vitest";
import { CORRIDOR, dungeon, firstVersion, secondVersion, tally } from "./dungeon.ts";

/** What the same play gives today, and in version 1. */
const inBoth = (play) => [dungeon, firstVersion].map(play);
const CHANCE = { ...CORRIDOR, "4,3": "NS chance" };

test("CHI-15 being thrown off a “?” by Wrong Turn is not moving off it", () => {
  const draws = inBoth((begin) => {
    const game = begin(CHANCE).top("chance", "wrong-turn").land("10,7").idle();
    return game.top("chance", "contraband").land("10,7").events("chanceDrawn").length;
  });
  expect(draws).toEqual([1, 2]);
});

test("CHI-15 nor is stepping off with a Second Wind, but a walk on one's own roll is", () => {
  const draws = inBoth((begin) => {
    const game = begin(CHANCE).top("chance", "second-wind").land("10,7").play("walk 10,10").idle();
    return game.top("chance", "contraband").land("10,7");
  });
  expect(draws.map((game) => game.events("chanceDrawn").length)).toEqual([1, 2]);
  expect(draws[0].idle().land("10,8").idle().land("10,7").events("chanceDrawn")).toHaveLength(2);
});

test("CHI-15 a Second Wind from the next “?” cannot use the first again in that turn, as it could in version 2", () => {
  const games = [dungeon, secondVersion].map((begin) => {
    const game = begin({ ...CHANCE, "4,4": "NS chance" })
      .top("chance", "contraband")
      .land("10,7")
      .idle();
    return game.top("chance", "contraband").top("chance", "second-wind").land("10,10").play("walk 10,7");
  });
  expect(games.map((game) => game.events("chanceDrawn").length)).toEqual([2, 3]);
  const later = games[0].idle().top("chance", "contraband").ap(2).play("walk 10,8", "walk 10,7");
  expect(later.events("chanceDrawn")).toHaveLength(3);
});

test("CHI-16 nor can it open a chest again in the turn that left it", () => {
  const opened = [dungeon, secondVersion].map((begin) => {
    const game = begin({ ...CHANCE, "4,2": "NS chest" })
      .top("chest", "pick")
      .land("10,4")
      .idle();
    return game.top("chance", "second-wind").land("10,7").play("walk 10,4").events("chestOpened").length;
  });
  expect(opened).toEqual([1, 2]);
});

test("CHI-18 a guard wakes when a mugger carries the Key off its tile", () => {
  const guards = inBoth((begin) => {
    const game = begin({ "2,5": "EW" }).put(0, { at: "2,13" }).put(1, { at: "1,13", key: true, atKeyChest: true });
    game.land("1,13").dice(6, 1).play("mug 1").idle();
    return game.land("4,13").guards.map(({ cell, owner }) => [cell, owner]);
  });
  expect(guards).toEqual([[["1,5", 0]], []]);
});

test("CHI-28 a mugger who loses cannot pick the lock, and still falls into a trap", () => {
  const lose = (game, square) => game.put(1, { at: square }).land(square).dice(1, 6).play("mug 1");
  const asked = inBoth((begin) => lose(begin().put(0, { at: "13,15", hidden: ["pick"] }), "13,16").words());
  expect(asked.map((words) => words.includes("pick-lock"))).toEqual([false, true]);
  expect(lose(dungeon({ "4,2": "NS trap" }), "10,4").events("trapped")).toHaveLength(1);
});

test("CHI-26 attack cards are not items, so a mugger leaves them", () => {
  const game = dungeon(CORRIDOR).put(1, { at: "10,4", hand: ["shove"] });
  game.land("10,4").dice(6, 1).play("mug 1");
  expect([game.prisoner(1).hand, game.events("knockedOut").length]).toEqual([["shove"], 1]);
});

test("CHI-38 version 1 has a second Drag and Cosh in place of a Stash and a Parry", () => {
  const [second, first] = inBoth((begin) => tally(begin().state.attack.pile));
  expect(first).toEqual({ ...second, drag: 2, cosh: 2, stash: 1, parry: 2 });
});
