import { expect, test } from "vitest";
import { simulate } from "../../../server/bots/simulate.ts";
import { chillon, chillonVersions } from "../../../server/games/chillon/index.ts";
import { someoneCanAdvance } from "../../../server/games/chillon/routes.ts";
import { CORRIDOR, dungeon, withHouseRules } from "./dungeon.ts";

const TRAPPED = { ...CORRIDOR, "4,3": "NS trap" };

test("CHI-42 without lock picks the chests hold none, and only the Key wins", () => {
  expect(withHouseRules({ lockPicks: false }).state.chest.toSorted()).toEqual(["boots", "empty", "tabard"]);
  const simulation = { bots: ["normal", "normal"], matches: 4, seed: 1, options: { lockPicks: false } };
  expect(simulate(chillon, simulation).endings).toEqual({ key: 4 });
});

test("CHI-42 a chest is then no hope of the Exit, so the Key Chest may not be walled in", () => {
  const walls = { "1,4": "EW", "1,6": "EW", "2,5": "NS" };
  const games = [dungeon(walls), withHouseRules({ lockPicks: false }, walls)];
  expect(games.map(({ state }) => someoneCanAdvance(state))).toEqual([true, false]);
});

test("CHI-43 a step onto a trap ends the walk and the turn, after a warning", () => {
  const game = withHouseRules({ trapsOnPassing: true }, TRAPPED).ap(9);
  expect(game.words("walk")).toContain("10,6");
  expect(game.words("walk")).not.toContain("10,7");
  expect(dungeon(TRAPPED).ap(9).words("walk")).toContain("10,10");
  expect(chillon.whyNot(game.state, 0, ["walk", "10,9"]).key).toBe("why.trapInTheWay");
  expect(game.describe("walk 10,6").warning.key).toBe("warn.trap");
  game.play("walk 10,6");
  expect(game.prisoner(0)).toMatchObject({ at: "10,6", inTrap: true, missesTurn: true });
  expect([game.due, game.guards.length]).toEqual([1, 1]);
});

test("CHI-43 a prisoner walks freely off the trap on which he began", () => {
  const game = withHouseRules({ trapsOnPassing: true }, TRAPPED).put(0, { at: "10,6" }).ap(5).play("walk 10,10");
  expect([game.due, game.state.turn.ap, game.events("trapped")]).toEqual([0, 1, []]);
});

test("CHI-43 a bot goes through a trap that is its only way", () => {
  const tiles = { "5,5": "NS trap", "5,4": "N" };
  const game = withHouseRules({ trapsOnPassing: true }, tiles).put(0, { at: "13,10", key: true }).ap(5);
  expect(chillon.bot.moves(game.state, 0, game.random).map((path) => path.join(" "))).toContain("walk 13,12");
});

test("CHI-44 a mugger takes the attack cards too, which only the two of them see", () => {
  const game = withHouseRules({ mugAttackCards: true }, CORRIDOR).put(0, { hand: ["cosh", "drag"] });
  game
    .put(1, { at: "10,4", hand: ["shove", "parry"] })
    .land("10,4")
    .dice(6, 1)
    .play("mug 1");
  expect([game.prisoner(0).hand, game.prisoner(1).hand]).toEqual([["cosh", "drag", "shove", "parry"], []]);
  expect(game.events("cardTaken", 1).map(({ card }) => card)).toEqual(["shove", "parry"]);
  expect(game.events("cardTaken").map(({ card }) => card)).toEqual([undefined, undefined]);
  expect(game.events("knockedOut")).toEqual([]);
});

test("earlier versions have no house rules, and a standard match stores none", () => {
  expect(chillonVersions.map(({ options }) => options.safeParse({ lockPicks: false }).success)).toEqual([
    false,
    false,
    true,
  ]);
  expect(dungeon().state).not.toHaveProperty("options");
});
