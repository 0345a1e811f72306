import { expect, test } from "vitest";
import { decide } from "../../server/bots/levels.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { storm } from "../../server/games/storm/index.ts";
import { range } from "../../shared/core/lists.ts";
import { oneOf } from "../../shared/core/offers.ts";
import { seededRandom } from "../../shared/core/random.ts";

/**
 * A solo bet on a die, settled in the next round. `bets` gives each bet's winning faces, in the order
 * that the judgement likes them. The estimate knows the result, except that it takes "mirage" for nearly won.
 */
function betting(bets, mistakes?) {
  const asked = { values: 0 };
  const words = (state) => (state.bet ? ["wait"] : Object.keys(bets));
  const game = {
    imagine: (state) => ({ ...state }),
    prompt: () => ({ due: true }),
    table: ({ bet, waited }) => ({ bet, waited }),
    secret: () => null,
    offers: (state) => oneOf(words(state)),
    round: ({ waited }) => 1 + Math.floor((waited + 1) / 2),
    outcome: ({ waited, won }) => (waited > 1 ? { winners: won ? [0] : [], reason: "settled" } : null),
    apply(state, _seat, [word], turn) {
      if (state.bet) state.waited++;
      else Object.assign(state, { bet: word, won: turn.random.die() <= bets[word] });
    },
    bot: {
      mistakes,
      moves: (state) => words(state).map((word) => [word]),
      value: ({ bet, won }) => (asked.values++, bet === "mirage" ? 0.99 : Number(won)),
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

/**
 * A solo turn of two words, with a peek at a hidden coin between them. `payoff` gives the estimate after both.
 * The judgement always says "a", and `styles` are functions of what the seat has said and seen.
 */
function twoWords(payoff, styles) {
  const asked = { styles: 0, values: 0 };
  const seen = ({ said, coin }) => (said ? coin : null);
  const game = {
    imagine: (state, _seat, random) => ({ ...state, coin: random.pick(["a", "b"]) }),
    prompt: () => ({ due: true }),
    table: ({ said }) => said,
    secret: seen,
    round: ({ said }) => 1 + Math.floor(said.length / 2),
    outcome: () => null,
    apply: (state, _seat, [word]) => (state.said += word),
    bot: {
      moves: () => [["a"], ["b"]],
      styles: styles?.map((style) => ({ next: (state) => (asked.styles++, [style(seen(state))]) })),
      value: (state) => (asked.values++, payoff(state)),
    },
  };
  const situation = { game, world: { said: "", coin: "a" }, seat: 0, seats: 1 };
  return { asked, choice: (budget?) => decide(situation, "hard", seededRandom(1), budget)[0] };
}

test("a style finds a gain that takes two changed actions, and gives way where normal's play is better", () => {
  const pays = (words) => (state) => (state.said === words ? 0.6 : 0.5);
  expect(twoWords(pays("bb"), undefined).choice()).toBe("a");
  expect(twoWords(pays("bb"), [() => "b"]).choice()).toBe("b");
  expect(twoWords(pays("aa"), [() => "b"]).choice()).toBe("a");
});

test("the judgement is asked once for all the worlds that look alike to the seat, and again for those that do not", () => {
  const payoff = ({ said, coin }) => (said === `b${coin}` ? 0.55 : said === "aa" ? 0.54 : 0);
  const { choice, asked } = twoWords(payoff, [(coin) => coin ?? "b"]);
  expect(choice()).toBe("b");
  expect(asked).toEqual({ styles: 3, values: 8 });
});

test("a first choice is not put out by a few lucky worlds of a line that can end in disaster", () => {
  const game = {
    imagine: (state) => ({ ...state }),
    prompt: () => ({ due: true }),
    table: ({ die }) => die,
    secret: () => null,
    round: ({ die }) => (die ? 2 : 1),
    outcome: () => null,
    apply: (state, _seat, [word], turn) => Object.assign(state, { word, die: turn.random.die() }),
    bot: {
      moves: () => [["safe"], ["risky"]],
      value: ({ word, die }) => (word === "safe" ? 0.5 : die === 1 ? 0 : 0.52),
    },
  };
  const situation = { game, world: { word: null, die: null }, seat: 0, seats: 1 };
  expect(range(8).map((seed) => decide(situation, "hard", seededRandom(seed))[0])).toEqual(Array(8).fill("safe"));
});

test("the search ends when the answer is clear, and does not begin when every line starts alike", () => {
  const clear = betting({ poor: 0, good: 6 });
  clear.choice("hard", { playOuts: 1000 });
  expect(clear.asked.values).toBe(8);
  const alike = twoWords(() => 0.5, [() => "a"]);
  alike.choice();
  expect(alike.asked.values).toBe(0);
});

test("easy errs about as often as not, and only among the judgement's moves", () => {
  const { choice } = betting({ best: 6, second: 5 });
  const choices = range(200).map((seed) => choice("easy", undefined, seed));
  expect(new Set(choices)).toEqual(new Set(["best", "second"]));
  const mistakes = choices.filter((word) => word === "second").length;
  expect(mistakes).toBeGreaterThan(70);
  expect(mistakes).toBeLessThan(130);
});

test("a game can set how often easy errs", () => {
  const { choice } = betting({ best: 6, second: 5 }, 10);
  const mistakes = range(200).filter((seed) => choice("easy", undefined, seed) === "second").length;
  expect(mistakes).toBeGreaterThan(5);
  expect(mistakes).toBeLessThan(40);
});

test("in Storm the Castle, hard plays the exact policy and regrets nothing", () => {
  for (const seed of range(10)) {
    expect(storm.table(new SelfPlay(storm, ["hard"], seed).playOut().run.state).ledger.regret).toBeCloseTo(0, 9);
  }
});
