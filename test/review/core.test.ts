import { describe, expect, test } from "vitest";
import { startOf } from "../../bench/review/matches.ts";
import { chancesIn } from "../../server/bots/review/chances.ts";
import { changeForeseen } from "../../server/bots/review/expectation.ts";
import { reviewOf, weigh, weighPart } from "../../server/bots/review/review.ts";
import { verdictOn } from "../../server/bots/review/verdict.ts";
import { randomAction } from "../../server/bots/levels.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { RESIGN, UNDO } from "../../server/engine/run.ts";
import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { seatsFor } from "../kit/players.ts";

function review(game, record) {
  const run = startOf(game, record);
  return reviewOf(record.actions.map((input, index) => weigh(run, input, String(index))));
}

const selfPlay = (game, level, label) => new SelfPlay(game, Array(seatsFor(game)).fill(level), label);

test("in Storm the Castle the review is the exact solution's ledger", () => {
  const game = library.find("storm");
  let mistakes = 0;
  for (const label of range(12)) {
    const play = selfPlay(game, "random", label).playOut();
    const { ledger, startChance } = play.run.view(0).table;
    const { seats, moments } = review(game, play.record());
    expect(seats[0].start).toBe(startChance);
    expect(seats[0].luck).toBeCloseTo(ledger.luck, 10);
    expect(seats[0].choices).toBeCloseTo(-ledger.regret, 10);
    expect(seats[0].rivals).toBeCloseTo(0, 10);
    const wrong = ledger.choices - ledger.best;
    expect(moments).toHaveLength(Math.min(3, wrong));
    if (wrong <= 3) expect(moments.reduce((sum, { loss }) => sum + loss, 0)).toBeCloseTo(ledger.regret, 10);
    mistakes += wrong;
  }
  expect(mistakes).toBeGreaterThan(5);
});

test("an action that was taken back counts for nothing", () => {
  const game = library.find("chillon");
  const [plain, undone] = [false, true].map((wavers) => {
    const play = selfPlay(game, "normal", "undo");
    while (!play.run.seats.some((seat) => play.run.canUndo(seat))) play.perform(play.nextInput());
    const { seat, action } = play.actions.at(-1);
    if (wavers) for (const each of [[UNDO], action]) play.perform({ seat, action: each });
    for (const each of play.run.seats) if (!play.run.outcome) play.perform({ seat: each, action: [RESIGN] });
    const run = startOf(game, play.record());
    return reviewOf(play.actions.map((input) => weigh(run, input, input.action.join())));
  });
  expect(undone.seats).toEqual(plain.seats);
  expect(undone.steps).toHaveLength(plain.steps.length + 2);
});

test("a review cut into parts is the review made in one go", () => {
  const game = library.find("manor");
  const play = selfPlay(game, "normal", "parts");
  const { key, checkpoint } = play.run;
  const inputs = play.playOut(10).actions;
  const whole = { id: game.id, rulesVersion: game.rulesVersion, key, checkpoint, inputs, from: 0, label: "a" };
  const first = weighPart(library, { ...whole, ms: -1 });
  const rest = weighPart(library, { ...whole, ...first, inputs: inputs.slice(1), from: 1, ms: Infinity });
  expect(first.entries).toHaveLength(1);
  expect([...first.entries, ...rest.entries]).toEqual(weighPart(library, { ...whole, ms: Infinity }).entries);
});

for (const game of library.current.filter(({ forecast }) => forecast)) {
  const { suite } = await import(`../games/${game.id}/suite.ts`);
  const seats = seatsFor(game);
  const play = selfPlay(game, "normal", "hindsight");
  const positions = [];
  while (play.goesOn(150)) {
    const input = play.nextInput();
    const { seat } = input;
    const played = randomAction(play.run.offers(seat), seededRandom(play.actions.length));
    if (play.run.prompt(seat).due && played.join() !== input.action.join())
      positions.push({ state: structuredClone(play.run.state), seat, played });
    play.perform(input);
  }
  const some = positions.filter((_, index) => index % Math.ceil(positions.length / 12) === 0);

  describe(game.id, () => {
    test("a choice is judged alike whatever the seat could not see", () => {
      const judge = (state, { seat, played }) => {
        const decision = { game, state, seat, seats, label: "a" };
        return { verdict: verdictOn(decision, played), choice: changeForeseen(decision, played) };
      };
      const verdicts = some.map((position, index) => {
        const scrambled = structuredClone(position.state);
        suite.scramble(scrambled, position.seat, seededRandom(index));
        const judged = judge(position.state, position);
        expect(judge(scrambled, position)).toEqual(judged);
        return JSON.stringify(scrambled) !== JSON.stringify(position.state) && judged.verdict;
      });
      expect(verdicts.some(Boolean)).toBe(true);
    });

    test("a reshuffle changes the piles, and no view and no chance", () => {
      const seen = (state) => [
        game.table(state),
        range(seats).map((seat) => game.secret(state, seat)),
        chancesIn(game, state, seats),
      ];
      for (const { state } of some) {
        const shuffled = structuredClone(state);
        game.reshuffle(shuffled, seededRandom("piles"));
        expect(shuffled).not.toEqual(state);
        expect(seen(shuffled)).toEqual(seen(state));
      }
    });

    test("every sign has a fitted weight", () => {
      const signs = positions.flatMap(({ state }) =>
        game.forecast.sides(state).flatMap(({ signs }) => Object.keys(signs)),
      );
      expect(Object.keys(game.forecast.weights)).toEqual(expect.arrayContaining([...new Set(signs)]));
    });
  });
}
