// The figures of docs/review.md, from matches that the fit never saw: tsx bench/review/measure.ts WHAT MATCHES [GAME…]
import { writeFileSync } from "node:fs";
import { meanOf, percent } from "../../server/bots/intervals.ts";
import { changeForeseen, changeToExpect, type Decision } from "../../server/bots/review/expectation.ts";
import { chancesOf, reviewOf, weigh } from "../../server/bots/review/review.ts";
import { library } from "../../server/cli/library.ts";
import type { Game } from "../../server/engine/game.ts";
import type { Run } from "../../server/engine/run.ts";
import { must, range } from "../../shared/core/lists.ts";
import type { Path } from "../../shared/core/offers.ts";
import { BOT_LEVELS } from "../../shared/core/play.ts";
import type { MatchRecord } from "../../shared/protocol/record.ts";
import { calibrate, calibrationPlot } from "./calibration.ts";
import { played, series, startOf } from "./matches.ts";

const [what = "calibration", count = "150", ...ids] = process.argv.slice(2);
const games = ids.length > 0 ? ids.map((id) => must(library.find(id), "game")) : library.current;
const matches = Number(count);

/** Adds up one figure over a match's actions. `part` is asked before each, and its answer after it. */
function total(game: Game, record: MatchRecord, part: (decision: Decision, action: Path, run: Run) => () => number) {
  const run = startOf(game, record);
  const seats = record.seats.length;
  return record.actions.reduce((sum, input, index) => {
    const decision = { game, state: run.state, seat: must(input.seat), seats, label: `${record.id} ${index}` };
    const after = part(decision, input.action, run);
    run.perform(input);
    return sum + after();
  }, 0);
}

/** Of seat 0, since the luck of rivals adds up to zero by itself. */
function luckIn(game: Game, record: MatchRecord): number {
  return total(game, record, (decision, action, run) => {
    const before = chancesOf(run);
    const expected = changeToExpect(decision, action, before);
    return () => (expected ? chancesOf(run)[0] - before[0] - expected[0] : 0);
  });
}

/** The level meets `normal` at the smallest table, in each seat in turn. */
function choicesOf(game: Game, level: string, index: number): number {
  const seat = index % game.seats.min;
  const bots = range(game.seats.min).map((each) => (each === seat ? level : "normal"));
  return total(game, played(game, bots, `levels ${index}`), (decision, action) => {
    const change = decision.seat === seat ? changeForeseen(decision, action) : 0;
    return () => change;
  });
}

function inPoints(numbers: number[]): string {
  const { value, high } = meanOf(numbers);
  return `${(100 * value).toFixed(1)} ± ${(100 * (high - value)).toFixed(1)}`;
}

const MEASURES: Record<string, () => void> = {
  calibration() {
    const all = new Map(games.map((game) => [game.id, calibrate(game, matches)]));
    for (const [id, { gap, binGap, skill }] of all)
      console.log(`${id}: gap ${percent(gap)}, by bins ${percent(binGap)}, Brier score ${percent(skill)} lower`);
    if (ids.length === 0) writeFileSync("docs/calibration.svg", calibrationPlot(all));
  },

  luck() {
    for (const game of games)
      console.log(`${game.id}: luck ${inPoints([...series(game, "test", matches)].map((each) => luckIn(game, each)))}`);
  },

  time() {
    for (const game of games) {
      for (const index of range(matches)) {
        const record = played(game, Array<string>(Math.min(4, game.seats.max)).fill("normal"), `time ${index}`);
        const began = process.cpuUsage();
        const run = startOf(game, record);
        const { moments } = reviewOf(record.actions.map((input, at) => weigh(run, input, `${record.id} ${at}`)));
        const seconds = (process.cpuUsage(began).user / 1e6).toFixed(1);
        console.log(`${game.id}: ${record.actions.length} actions in ${seconds} s, with ${moments.length} moments`);
      }
    }
  },
};

for (const level of BOT_LEVELS) {
  MEASURES[level] = () => {
    for (const game of games)
      console.log(`${game.id}: ${level}'s choices ${inPoints(range(matches).map((at) => choicesOf(game, level, at)))}`);
  };
}

must(MEASURES[what], `measure: one of ${Object.keys(MEASURES).join(", ")}`)();
