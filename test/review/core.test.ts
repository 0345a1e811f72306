import { describe, expect, test } from "vitest";
import { startOf } from "../../bench/review/matches.ts";
import { chancesIn } from "../../server/bots/review/chances.ts";
import { doubtAbout } from "../../server/bots/review/doubt.ts";
import { lineFrom } from "../../server/bots/review/line.ts";
import { playOn } from "../../server/bots/review/onward.ts";
import { doPart, reviewAtOnce, ReviewWork } from "../../server/bots/review/work.ts";
import { randomAction } from "../../server/bots/levels.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { RESIGN, UNDO } from "../../server/engine/run.ts";
import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { seatsFor } from "../kit/players.ts";
import { byPeople, hasty, reviewOfRecord } from "./kit.ts";

const selfPlay = (game, level, label) => new SelfPlay(game, Array(seatsFor(game)).fill(level), label);

test("in Storm the Castle the review is the exact solution's ledger", () => {
  const game = library.find("storm");
  let mistakes = 0;
  for (const label of range(12)) {
    const play = selfPlay(game, "random", label).playOut();
    const { ledger, startChance } = play.run.view(0).table;
    const { seats, moments } = reviewOfRecord(game, play.record());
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

/** The match so far, with everyone resigning. */
function givenUp(play) {
  for (const seat of play.run.seats) if (!play.run.outcome) play.perform({ seat, action: [RESIGN] });
  return play.record();
}

test("an action that was taken back counts for nothing", () => {
  const game = hasty(library.find("chillon"), 500);
  const play = selfPlay(game, "random", "undo");
  const undoable = () => play.run.seats.some((seat) => play.run.canUndo(seat));
  while (!undoable()) play.perform(play.nextInput());
  const before = play.actions.slice(0, -1);
  play.perform({ seat: play.actions.at(-1).seat, action: [UNDO] });
  const record = givenUp(play);
  const undone = reviewOfRecord(game, record);
  const plain = reviewOfRecord(game, { ...record, actions: record.actions.toSpliced(before.length, 2) });
  const parts = ({ seats }) => seats.map(({ luck, choices, moments }) => ({ luck, choices, moments }));
  expect(parts(undone)).toEqual(parts(plain));
  expect(undone.steps).toHaveLength(plain.steps.length + 2);
});

test("a review cut into parts, and saved after each, is the review made in one go", () => {
  const game = hasty(library.find("chillon"), 1500);
  const record = givenUp(selfPlay(game, "random", "parts").playOut(60));
  const resumed = (saved) => new ReviewWork(startOf(game, record), byPeople(record.actions), "review", saved);
  let [work, parts] = [resumed(), 0];
  for (let part; (part = work.nextPart(-1)); parts++) {
    work.add(doPart(game, structuredClone(part)));
    work = resumed(JSON.parse(JSON.stringify(work.saved)));
  }
  expect(parts).toBeGreaterThan(record.actions.length + 10);
  expect(work.review).toEqual(reviewOfRecord(game, record));
  expect(resumed({ ...work.saved, version: undefined }).progress).toBe(0);
});

test("moves that another made in a seat are not among its choices or its moments", () => {
  const game = library.find("storm");
  const record = selfPlay(game, "random", 0).playOut().record();
  const [own, covered] = ["person", "another"].map((by) => {
    const moves = record.actions.map((input) => ({ ...input, by }));
    return reviewAtOnce(startOf(game, record), moves, "a").seats[0];
  });
  expect([own.choices < 0, own.moments.length > 0, own.movesByAnother]).toEqual([true, true, 0]);
  expect(covered).toMatchObject({ luck: own.luck, choices: 0, moments: [], movesByAnother: record.actions.length });
  expect(covered.rivals).toBeCloseTo(own.choices, 10);
});

test("a seat is out from the step after it resigned", () => {
  const game = library.find("chillon");
  const play = new SelfPlay(game, Array(3).fill("normal"), "out").playOut(4);
  play.perform({ seat: 2, action: [RESIGN] });
  play.playOut(8).perform({ seat: 0, action: [RESIGN] });
  const { seats } = reviewOfRecord(hasty(game, 100), play.record());
  expect(seats.map(({ outFrom }) => outFrom)).toEqual([null, null, 5]);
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
  const some = positions.filter((_, index) => index % Math.ceil(positions.length / 4) === 0);

  describe(game.id, () => {
    test("a choice is judged alike whatever the seat could not see", () => {
      const judge = (state, { seat, played }) => {
        const decision = { game, state, seat, seats, label: "a" };
        return {
          doubt: doubtAbout(decision, played),
          deep: playOn(decision, played, 1),
          line: lineFrom(decision, played),
        };
      };
      const verdicts = some.map((position, index) => {
        const scrambled = structuredClone(position.state);
        suite.scramble(scrambled, position.seat, seededRandom(index));
        const judged = judge(position.state, position);
        expect(judge(scrambled, position)).toEqual(judged);
        return JSON.stringify(scrambled) !== JSON.stringify(position.state) && judged.doubt;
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
