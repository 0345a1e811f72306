import { expect, test } from "vitest";
import { SelfPlay } from "../../../server/bots/selfplay.ts";
import { simulate } from "../../../server/bots/simulate.ts";
import { colditz } from "../../../server/games/colditz/index.ts";
import { isOffered } from "../../../shared/offers.ts";
import { seededRandom } from "../../../shared/random.ts";
import { castle } from "./castle.ts";

const random = seededRandom("bot");
const choice = (game, seat) => colditz.bot.moves(game.state, seat, random)[0];

/** Lets the bot finish the turn. */
function botTurn(game) {
  const { active } = game.state;
  while (game.state.active === active && !game.state.outcome) game.do(choice(game, active).join(" "));
  return game;
}

test("every candidate of either bot is offered, and every value is a chance", () => {
  const play = new SelfPlay(colditz, Array(4).fill("normal"), "candidates");
  for (const { run } = play; !run.outcome; play.perform(play.nextInput())) {
    const [seat] = run.due;
    expect(colditz.bot.moves(run.state, seat, random).filter((path) => !isOffered(run.offers(seat), path))).toEqual([]);
    expect(Math.abs(colditz.bot.value(run.state, seat) - 0.5)).toBeLessThanOrEqual(0.5);
  }
});

test("an Ally takes a gift, and declines to give its tunnel for a Hideaway", () => {
  const game = () => castle().give(1, "rope", "hideaway").give(2, "tunnel-chapel");
  expect(choice(game().offer(1, 2, ["rope"], []), 2)[0]).toBe("accept");
  expect(choice(game().offer(1, 2, ["hideaway"], ["tunnel-chapel"]), 2)[0]).toBe("decline");
  expect(choice(game(), 2)).toBeUndefined();
});

test("an Ally at the window waits on a poor throw, and runs on a good one", () => {
  const after = (pips) =>
    botTurn(castle().turn(1, pips).give(1, "kit", "rope", "rope", "cutters").put({ p0: "20,7" })).area("p0");
  expect([after(5), after(17)]).toEqual(["dentist", "woods"]);
});

test("an Ally does not leave a prisoner where he shuts a room", () => {
  expect(botTurn(castle().turn(1, 30).give(1, "kit").put({ p6: "22,9" })).at("p6")).not.toBe("22,9");
});

test("the German guards the route that a team's Equipment opens", () => {
  const game = botTurn(castle().turn(0, 7).give(1, "kit", "rope", "rope", "cutters").put({ p0: "20,7" }));
  expect(game.at("g0")).toBe("26,4");
});

test.each([0, 1])("in seat %i, the normal bot beats the random one", (seat) => {
  const bots = ["random", "random"].with(seat, "normal");
  expect(simulate(colditz, { bots, matches: 10, seed: 1 }).wins[seat]).toBeGreaterThanOrEqual(9);
});
