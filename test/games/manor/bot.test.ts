import { expect, test } from "vitest";
import { manor } from "../../../server/games/manor/index.ts";
import { house } from "./builder.ts";

const move = (game, seat = 0) => manor.bot.moves(game.state, seat, game.random)[0]?.join(" ");

const scheme = (game) => manor.bot.styles[0].next(game.state, 0, game.random).join(" ");

function playTurn(game, choose = move) {
  while (game.table.active === 0 && game.table.phase !== "lastChance") game.act(choose(game));
  return game;
}

test("the bot finishes a ritual that is two actions away", () => {
  expect(playTurn(house("r.rr/sr//....X", "A2 E4").rituals("row")).cards(0)).toContain("key");
});

test("the bot heads for the exit with two keys", () => {
  const game = house("srgX", "A1 A1").doors("B1", "NES").hand(0, "key key food");
  expect(playTurn(game).table.phase).toBe("lastChance");
});

test("the bot goes after a key that it saw earned", () => {
  const game = house("s/rrrr//....X", "A1 A2").rituals("row").act("search", "claim row A2-B2-C2-D2", "search");
  expect(playTurn(game).table.players[0].tally.steals).toBeGreaterThan(0);
});

test("the bot stops an escape, and keeps its card when another already has", () => {
  const game = house("rX", "B1 A1 A1").hand(0, "key key").hand(1, "hex").hand(2, "poltergeist").act("escape");
  expect([move(game, 1), move(game, 2)]).toEqual(["play hex 0", "play poltergeist 0 A1"]);
  expect(move(game.by(1, "play hex 0"), 2)).toBe("pass");
});

test("in its scheming style, the bot spoils a ritual that a rival is about to claim", () => {
  const spoilt = (choose) => {
    const game = house("....s/rrrr/...s/....X", "E1 D3").rituals("row");
    game.state.actions = 1;
    return playTurn(game, choose)
      .state.house.slice(5, 9)
      .some((room) => room?.colour !== "red");
  };
  expect([spoilt(move), spoilt(scheme)]).toEqual([false, true]);
});

test("in its scheming style, the bot robs a rival who has no key", () => {
  const steals = (choose) => {
    const game = house("s///....X", "A1 A1").rituals("row").hand(1, "hex food chalk");
    return playTurn(game, choose).table.players[0].tally.steals;
  };
  expect([steals(move), steals(scheme)]).toEqual([0, 3]);
});

test("the estimate counts a key in a rival's reach as less safe", () => {
  const chance = (players) => {
    const game = house("ss////....X", players).hand(0, "key").hand(1, "food");
    game.state.active = 1;
    return manor.bot.value(game.state, 0);
  };
  expect(chance("A1 A1")).toBeLessThan(chance("A1 E5"));
});

test("an imagined world puts a stolen key where its victim knows it to be", () => {
  const game = house("rrrr//....X", "A1 A1 A1").rituals("row").act("claim row A1-B1-C1-D1");
  game.state.active = 1;
  game.hand(2, "food").act("steal 0");
  for (let world = 0; world < 20; world++) {
    expect(manor.imagine(game.state, 0, game.random).players[1].hand).toEqual(["key"]);
  }
});

test("with a key in hand, it bars the door that a thief would come through", () => {
  const first = (hand) => {
    const game = house("/./ggX", "B3 A3").hand(0, hand).hand(1, "food").rituals("rising");
    game.state.actions = 0;
    return move(game);
  };
  expect([first("key planks"), first("planks")]).toEqual(["play planks W", "search"]);
});
