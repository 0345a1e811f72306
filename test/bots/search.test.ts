import { expect, test } from "vitest";
import { decide } from "../../server/bots/levels.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { storm } from "../../server/games/storm/index.ts";
import { range } from "../../shared/lists.ts";
import { oneOf } from "../../shared/offers.ts";
import { seededRandom } from "../../shared/random.ts";

/**
 * A solo bet on a die, settled in the next round. `bets` gives each bet's winning faces, in the order
 * that the judgement likes them. The estimate knows the result, except that it takes "mirage" for nearly won.
 */
function betting(bets) {
  const asked = { moves: 0 };
  const words = (state) => (state.bet ? ["wait"] : Object.keys(bets));
  const game = {
    imagine: (state) => ({ ...state }),
    prompt: () => ({ due: true }),
    offers: (state) => oneOf(words(state)),
    round: ({ waited }) => 1 + Math.floor((waited + 1) / 2),
    outcome: ({ waited, won }) => (waited > 1 ? { winners: won ? [0] : [], reason: "settled" } : null),
    apply(state, _seat, [word], turn) {
      if (state.bet) state.waited++;
      else Object.assign(state, { bet: word, won: turn.random.die() <= bets[word] });
    },
    bot: {
      moves: (state) => (asked.moves++, words(state).map((word) => [word])),
      value: ({ bet, won }) => (bet === "mirage" ? 0.99 : Number(won)),
    },
  };
  const situation = { game, world: { bet: null, won: false, waited: 0 }, seat: 0, seats: 1 };
  return { asked, choice: (level, budget?, seed = 1) => decide(situation, level, seededRandom(seed), budget)[0] };
}

test("hard overrules a first choice that does worse, and keeps one that does as well", () => {
  const { choice } = betting({ poor: 1, fair: 3, good: 6 });
  expect([choice("normal"), choice("hard")]).toEqual(["poor", "good"]);
  expect(betting({ first: 3, second: 3 }).choice("hard")).toBe("first");
});

test("a large gain that vanishes when the match is played on is not believed", () => {
  expect(betting({ fair: 3, mirage: 0 }).choice("hard")).toBe("fair");
});

test("with too few play-outs, or no time, the first choice stands", () => {
  const { choice } = betting({ poor: 1, good: 6 });
  expect(choice("hard", { playOuts: 2 })).toBe("poor");
  expect(choice("hard", { playOuts: 1000, expired: () => true })).toBe("poor");
});

test("the judgement is asked once for all the worlds that look alike to the seat", () => {
  const [few, many] = [40, 400].map((playOuts) => {
    const { choice, asked } = betting({ poor: 0, good: 6 });
    choice("hard", { playOuts });
    return asked.moves;
  });
  expect(many).toBe(few);
});

test("easy errs about as often as not, and only among the judgement's moves", () => {
  const { choice } = betting({ best: 6, second: 5 });
  const choices = range(200).map((seed) => choice("easy", undefined, seed));
  expect(new Set(choices)).toEqual(new Set(["best", "second"]));
  const mistakes = choices.filter((word) => word === "second").length;
  expect(mistakes).toBeGreaterThan(70);
  expect(mistakes).toBeLessThan(130);
});

test("in Storm the Castle, hard plays the exact policy and regrets nothing", () => {
  for (const seed of range(10)) {
    expect(storm.table(new SelfPlay(storm, ["hard"], seed).playOut().run.state).ledger.regret).toBeCloseTo(0, 9);
  }
});
