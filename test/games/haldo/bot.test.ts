import { expect, test } from "vitest";
import { haldo } from "../../../server/games/haldo/index.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { scene } from "./builder.ts";

function playTurn(game) {
  while (game.table.active === 0 && !game.state.outcome) {
    game.act(haldo.bot.moves(haldo.imagine(game.state, 0, game.random), 0, game.random)[0].join(" "));
  }
  return game;
}

test("the bot finds a win that takes its whole turn", () => {
  const game = scene("Trogdor a1; tunnel b1 e4; burnt all-but e5; cottage e5");
  expect(playTurn(game).state.outcome.reason).toBe("victory");
});

test("the bot steps out of the way of the only cards that can come", () => {
  const game = scene("Trogdor c1; meter 0; burnt all-but e5", { ap: 1 });
  game.state.movement = { pile: ["NNE"], discards: game.state.movement.pile };
  expect(playTurn(game).at("trogdor")).toBe("c2");
});

test("the bot hides when it is in danger and has nothing better to do", () => {
  const game = scene("Trogdor c3; mountain c3; meter 0; knight c2 b3; burnt c3", { ap: 1 });
  expect(playTurn(game).land.hidden).toBe(true);
});

test("as its turn ends, the bot lures away a knight who would put out the cottages", () => {
  const first = (setup) => haldo.bot.moves(scene(setup, { item: "lure", ap: 0 }).state, 0, seededRandom(1))[0];
  expect(first("Trogdor c3; knight c2; blaze b2 c1 d2").slice(0, 2)).toEqual(["item", "c2"]);
  expect(first("Trogdor c3; knight a1")).toEqual(["end"]);
});
