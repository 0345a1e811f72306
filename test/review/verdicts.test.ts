import { describe, expect, test } from "vitest";
import { chancesIn } from "../../server/bots/review/chances.ts";
import { lineFrom } from "../../server/bots/review/line.ts";
import { compare, playOn } from "../../server/bots/review/onward.ts";
import { isConfirmed, nextTrial, tryOneWorld } from "../../server/bots/review/trials.ts";
import { reviewAtOnce } from "../../server/bots/review/work.ts";
import { firstCheckpoint, RESIGN, Run } from "../../server/engine/run.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { colditz, colditzVersions } from "../../server/games/colditz/index.ts";
import { daringChance } from "../../server/games/colditz/odds.ts";
import { manor } from "../../server/games/manor/index.ts";
import { stepsAt, WALK_TO_TARGET } from "../../shared/games/colditz/distances.ts";
import { circlesWhere, ESCAPED } from "../../shared/games/colditz/board.ts";
import { range } from "../../shared/core/lists.ts";
import { matchKey, seedFrom } from "../../shared/core/random.ts";
import { dungeon } from "../games/chillon/dungeon.ts";
import { castle, secondVersion } from "../games/colditz/castle.ts";
import { house } from "../games/manor/builder.ts";
import { byPeople, hasty } from "./kit.ts";

/** In it, Do or Die is open to the last turn, where nothing but its odds is left. */
const secondColditz = colditzVersions[1];
const decisionIn = (game, state, seat = 0, label = "a") => ({ game, state, seat, seats: 2, label });
const runOf = (at) => stepsAt(WALK_TO_TARGET, at);
const isInner = ({ zone }) => zone === "inner";
const mean = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length;

describe("with a Lock Pick beside Chillon's Exit, and the Key not far behind", () => {
  const STEP = ["walk", "13,15"];
  const beside = () =>
    dungeon({ "5,3": "NS", "5,4": "NS", "5,5": "NS" })
      .put(0, { at: "13,14", hidden: ["pick"] })
      .put(1, { at: "13,11", key: true })
      .ap(1);

  /** Seat 0 plays these actions, and then gives up. The key's first die is a failure. */
  function reviewAfter(...actions) {
    const start = () => new Run(hasty(chillon, 3000), key, firstCheckpoint(chillon, beside().state, 2));
    const key = matchKey(seedFrom("lock 1"), []);
    const inputs = [...actions, [RESIGN]].map((action) => ({ seat: 0, action }));
    return reviewAtOnce(start(), byPeople(inputs), "lock");
  }

  test("stepping on, trying the lock and failing is bad luck, and no mistake", () => {
    const { moments, steps, seats } = reviewAfter(STEP, ["pick-lock"]);
    const [before, onExit, failed] = steps.map(({ chances }) => chances[0]);
    expect(moments).toEqual([]);
    expect(onExit).toBeCloseTo(before, 10);
    expect(Math.abs(onExit - (1 + failed) / 2)).toBeLessThan(0.08);
    expect(seats[0].luck).toBeLessThan(-0.3);
  });

  test("the chance shown is what play-outs to the end give", () => {
    const { state } = beside();
    const results = range(200).map((world) => playOn(decisionIn(chillon, state, 0, world), STEP, Infinity).chance);
    expect(Math.abs(chancesIn(chillon, state, 2)[0] - mean(results))).toBeLessThan(0.1);
  });

  test("putting the step off is named, with a line that goes on to the lock, and the loss that play-outs give", () => {
    const [moment] = reviewAfter(["draw-card"]).seats[0].moments;
    expect(moment.line.map(({ action }) => action)).toEqual([STEP, ["pick-lock"]]);
    const gains = range(200).map(
      (world) => compare(decisionIn(chillon, beside().state, 0, world), moment, Infinity).gain,
    );
    expect(Math.abs(moment.loss - mean(gains))).toBeLessThan(0.12);
  });

  test("a trial clears the step, however bad it seemed at the first look", () => {
    const moves = { played: STEP, better: ["draw-card"] };
    const trial = {
      index: 0,
      seat: 0,
      state: JSON.stringify(beside().state),
      ...moves,
      doubt: 0.33,
      losses: [],
      actions: 0,
    };
    while (nextTrial(chillon, [trial], 0)) tryOneWorld(chillon, trial, 2, "a");
    expect([trial.losses.length > 0, isConfirmed(chillon, trial)]).toEqual([true, false]);
  });
});

test("a line goes on past a draw to the end of the turn, and says what depends on the draw", () => {
  const { state } = dungeon({ "4,2": "NS" }).ap(2);
  const line = lineFrom(decisionIn(chillon, state), ["draw-card"]);
  expect(line.map(({ sure }) => sure)).toEqual([true, false]);
  expect(line.map(({ view }) => view.secret.hand.length)).toEqual([0, 1]);
});

test("at Manor's exit, keys that nobody can stop have won before they turn, and turning them changes nothing", () => {
  const atDoor = (rival) => house("rX", "B1 A1").hand(0, "key key").hand(1, rival);
  expect(chancesIn(manor, atDoor("food").state, 2)).toEqual([1, 0]);
  const [before] = chancesIn(manor, atDoor("hex").state, 2);
  expect(before).toBeLessThan(0.8);
  expect(chancesIn(manor, atDoor("hex").act("escape").state, 2)[0]).toBeCloseTo(before, 10);
});

test.each(range(5))("Do or Die with a man far back is named, and loses the difference in the odds (%i)", (label) => {
  const { state } = secondVersion(2).turn(1, null).give(1, "kit");
  state.round = state.options.rounds;
  state.pows[7].at = ESCAPED;
  [state.pows[0].at, state.pows[1].at] = [53, 46].map((steps) =>
    circlesWhere(isInner).find((at) => runOf(at) === steps),
  );
  const start = new Run(secondColditz, matchKey(seedFrom("dare"), []), firstCheckpoint(secondColditz, state, 2));
  const [far, near] = [0, 1].map((pow) => daringChance(state, runOf(state.pows[pow].at)));
  const { moments } = reviewAtOnce(start, byPeople([{ seat: 1, action: ["do-or-die", "p0"] }]), `dare ${label}`);
  expect(moments.map(({ better }) => better[0])).toEqual(["do-or-die"]);
  expect(Math.abs(moments[0].loss - (near - far))).toBeLessThan(0.1);
});

test("before Do or Die on the last turn, Colditz's chance is that of the dice", () => {
  const { state } = secondVersion(2).turn(1, null).give(1, "kit").put({ p0: "23,21" });
  state.round = state.options.rounds;
  state.pows[7].at = ESCAPED;
  const odds = daringChance(state, runOf(state.pows[0].at));
  expect(Math.abs(chancesIn(secondColditz, state, 2)[1] - odds)).toBeLessThan(0.06);
});

test("Colditz's chance counts Do or Die until it closes, and not in the last round", () => {
  const { state } = castle(2).turn(1, null).give(1, "kit").put({ p0: "23,21" });
  state.pows[7].at = ESCAPED;
  const odds = daringChance(state, runOf(state.pows[0].at));
  const chanceIn = (round) => chancesIn(colditz, { ...state, round }, 2)[1];
  expect(chanceIn(17)).toBeGreaterThan(odds - 0.06);
  expect(chanceIn(22)).toBeLessThan(0.06);
});
