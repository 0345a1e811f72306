// The figures of docs/review.md, from matches that the fit never saw: tsx bench/review/measure.ts WHAT MATCHES [GAME…]
import { writeFileSync } from "node:fs";
import { meanOf, percent } from "../../server/bots/intervals.ts";
import { reviewOf, weigh } from "../../server/bots/review/review.ts";
import { library } from "../../server/cli/library.ts";
import type { Game } from "../../server/engine/game.ts";
import { must, range } from "../../shared/core/lists.ts";
import { BOT_LEVELS } from "../../shared/core/play.ts";
import type { Review } from "../../shared/protocol/club/review.ts";
import type { MatchRecord } from "../../shared/protocol/record.ts";
import { calibrate, calibrationPlot } from "./calibration.ts";
import { played, series, startOf } from "./matches.ts";

const [what = "calibration", count = "150", ...ids] = process.argv.slice(2);
const games = ids.length > 0 ? ids.map((id) => must(library.find(id), "game")) : library.current;
const matches = Number(count);

function review(game: Game, record: MatchRecord, search: boolean): Review {
  const run = startOf(game, record);
  return reviewOf(record.actions.map((input, index) => weigh(run, input, `${record.id} ${index}`, search)));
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

  /** Of seat 0, since the luck of rivals adds up to zero by itself. */
  luck() {
    for (const game of games) {
      const luck = [...series(game, "test", matches)].map((record) => review(game, record, false).seats[0].luck);
      console.log(`${game.id}: luck ${inPoints(luck)}`);
    }
  },

  /** Each level meets `normal` at the smallest table, in each seat in turn. */
  levels() {
    for (const game of games) {
      for (const level of BOT_LEVELS) {
        const choices = range(matches).map((index) => {
          const seat = index % game.seats.min;
          const bots = range(game.seats.min).map((each) => (each === seat ? level : "normal"));
          return review(game, played(game, bots, `levels ${index}`), false).seats[seat].choices;
        });
        console.log(`${game.id}: the choices of ${level} ${inPoints(choices)}`);
      }
    }
  },

  time() {
    for (const game of games) {
      for (const index of range(matches)) {
        const record = played(game, Array<string>(Math.min(4, game.seats.max)).fill("normal"), `time ${index}`);
        const began = process.cpuUsage();
        const { moments } = review(game, record, true);
        const seconds = (process.cpuUsage(began).user / 1e6).toFixed(1);
        console.log(`${game.id}: ${record.actions.length} actions in ${seconds} s, with ${moments.length} moments`);
      }
    }
  },
};

must(MEASURES[what], `measure: one of ${Object.keys(MEASURES).join(", ")}`)();
