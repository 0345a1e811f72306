// The figures of docs/review.md, from matches that the fit never saw: tsx bench/review/measure.ts WHAT MATCHES [GAME…]
import { writeFileSync } from "node:fs";
import { meanOf, percent } from "../../server/bots/intervals.ts";
import { chancesIn } from "../../server/bots/review/chances.ts";
import { chancesOf, type Move } from "../../server/bots/review/entries.ts";
import { changeToExpect } from "../../server/bots/review/expectation.ts";
import { reviewAtOnce } from "../../server/bots/review/work.ts";
import { library } from "../../server/cli/library.ts";
import { Effects } from "../../server/engine/effects.ts";
import type { Game } from "../../server/engine/game.ts";
import { must, nth, range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import type { MatchRecord } from "../../shared/protocol/record.ts";
import { calibrate, calibrationPlot } from "./calibration.ts";
import { played, series, startOf } from "./matches.ts";

const [what = "calibration", count = "150", ...ids] = process.argv.slice(2);
const games = ids.length > 0 ? ids.map((id) => must(library.find(id), "game")) : library.current;
const matches = Number(count);

/** Of seat 0, since the luck of rivals adds up to zero by itself. */
function luckIn(game: Game, record: MatchRecord): number {
  const run = startOf(game, record);
  const seats = record.seats.length;
  return record.actions.reduce((sum, input, index) => {
    const decision = { game, state: run.state, seat: must(input.seat), seats, label: `${record.id} ${index}` };
    const before = chancesOf(run);
    const expected = changeToExpect(decision, input.action, before);
    run.perform(input);
    return sum + (expected ? chancesOf(run)[0] - before[0] - expected[0] : 0);
  }, 0);
}

const ROLLS = 48;
const LAST_ACTIONS = 40;

/** For each late action that could end the match: how far the actor's chance before it is from its mean afterwards. */
function jumpsIn(game: Game, record: MatchRecord): number[] {
  const run = startOf(game, record);
  return record.actions.flatMap((input, index) => {
    const [seat, before, json] = [must(input.seat), chancesOf(run), JSON.stringify(run.state)];
    run.perform(input);
    if (index < record.actions.length - LAST_ACTIONS) return [];
    const roll = (sample: number): unknown => {
      const [state, random] = [JSON.parse(json) as unknown, seededRandom(`${record.id} ${index} ${sample}`)];
      game.reshuffle?.(state, random);
      game.apply(state, seat, input.action, new Effects(random));
      return state;
    };
    if (!range(6).some((sample) => game.outcome(roll(sample)))) return [];
    const after = range(ROLLS).map((sample) => nth(chancesIn(game, roll(6 + sample), before.length), seat));
    return meanOf(after).value - nth(before, seat);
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

  jumps() {
    for (const game of games)
      console.log(
        `${game.id}: jump ${inPoints([...series(game, "test", matches)].flatMap((each) => jumpsIn(game, each)))}`,
      );
  },

  time() {
    for (const game of games) {
      for (const index of range(matches)) {
        const record = played(game, Array<string>(Math.min(4, game.seats.max)).fill("easy"), `time ${index}`);
        const began = process.cpuUsage();
        const moves = record.actions.map((input): Move => ({ ...input, by: "person" }));
        const moments = reviewAtOnce(startOf(game, record), moves, record.id).seats.flatMap((seat) => seat.moments);
        const seconds = (process.cpuUsage(began).user / 1e6).toFixed(1);
        console.log(`${game.id}: ${record.actions.length} actions in ${seconds} s, with ${moments.length} moments`);
      }
    }
  },
};

must(MEASURES[what], `measure: one of ${Object.keys(MEASURES).join(", ")}`)();
