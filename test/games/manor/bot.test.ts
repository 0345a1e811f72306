import { expect, test } from "vitest";
import { manor } from "../../../server/games/manor/index.ts";
import { house } from "./builder.ts";

const move = (game, seat = 0) => manor.bot.moves(game.state, seat, game.random)[0]?.join(" ");

function playTurn(game) {
  while (game.table.active === 0 && game.table.phase !== "lastChance") game.act(move(game));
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

test("an imagined world puts a stolen key where its victim knows it to be", () => {
  const game = house("rrrr//....X", "A1 A1 A1").rituals("row").act("claim row A1-B1-C1-D1");
  game.state.active = 1;
  game.hand(2, "food").act("steal 0");
  for (let world = 0; world < 20; world++) {
    expect(manor.imagine(game.state, 0, game.random).players[1].hand).toEqual(["key"]);
  }
});
