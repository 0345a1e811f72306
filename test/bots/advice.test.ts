import { expect, test } from "vitest";
import { advise } from "../../server/bots/advice.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { isOffered } from "../../shared/core/offers.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { translator } from "../../shared/core/translate.ts";
import { CORRIDOR, dungeon } from "../games/chillon/dungeon.ts";

test("a hint steps round a choice that the table would warn against", () => {
  const game = dungeon({ ...CORRIDOR, "4,2": "NS trap" });
  const situation = { game: chillon, world: game.state, seat: 0, seats: 2 };
  expect(game.describe("walk 10,4").warning.key).toBe("warn.trap");
  const { action } = advise(situation, ["walk", "10,4"], seededRandom(1));
  expect([isOffered(game.offers, action), game.describe(action.join(" ")).warning]).toEqual([true, undefined]);
  expect(advise(situation, ["draw-tile"], seededRandom(1)).action).toEqual(["draw-tile"]);
});

test.each(library.current)("$id has a reason in words for every hint of a match", (game) => {
  const english = translator("en", [game.messages]);
  const seats = Math.min(3, game.seats.max);
  const play = new SelfPlay(game, Array(seats).fill("normal"), "advice");
  while (!play.run.outcome && play.actions.length < 300) {
    const input = play.nextInput();
    const situation = { game, world: play.run.state, seat: input.seat, seats };
    const { action, reason } = advise(situation, input.action, seededRandom(1));
    expect(isOffered(play.run.offers(input.seat), action)).toBe(true);
    expect(english(reason)).toMatch(/^[A-Z\d].{10,}\.$/);
    play.perform(input);
  }
});
