import { chancesOf } from "../../server/bots/review/entries.ts";
import { figure, gridLine, text } from "../../server/cli/plot.ts";
import type { Game } from "../../server/engine/game.ts";
import { range } from "../../shared/core/lists.ts";
import { series, startOf, visit } from "./matches.ts";

const BINS = 10;
const POSITIONS_PER_MATCH = 40;

export interface Calibration {
  /** For each bin that has positions: their mean chance, the share of them that was won, and their number. */
  bins: { given: number; won: number; count: number }[];
  /** The mean gap over positions, and over bins. */
  gap: number;
  binGap: number;
  /** How far the second half's Brier score is below that of the starting chances. */
  skill: number;
}

export function calibrate(game: Game, matches: number): Calibration {
  const sums = range(BINS).map(() => ({ given: 0, won: 0, count: 0 }));
  let [brier, plainBrier] = [0, 0];
  for (const record of series(game, "test", matches)) {
    const start = chancesOf(startOf(game, record));
    visit(game, record, POSITIONS_PER_MATCH, (run, part) => {
      for (const [seat, chance] of chancesOf(run).entries()) {
        const won = Number(record.outcome.winners.includes(seat));
        const bin = sums[Math.min(BINS - 1, Math.floor(chance * BINS))];
        [bin.given, bin.won, bin.count] = [bin.given + chance, bin.won + won, bin.count + 1];
        if (part < 0.5) continue;
        brier += (chance - won) ** 2;
        plainBrier += (start[seat] - won) ** 2;
      }
    });
  }
  const bins = sums.flatMap(({ given, won, count }) =>
    count ? { given: given / count, won: won / count, count } : [],
  );
  const meanGap = (weight: (count: number) => number): number =>
    bins.reduce((sum, { given, won, count }) => sum + weight(count) * Math.abs(given - won), 0) /
    bins.reduce((sum, { count }) => sum + weight(count), 0);
  return { bins, gap: meanGap((count) => count), binGap: meanGap(() => 1), skill: 1 - brier / plainBrier };
}

const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#222"];
const DASHES = ["none", "8 3", "2 3", "8 3 2 3", "12 6"];

export function calibrationPlot(games: Map<string, Calibration>): string {
  const [x, y] = [(share: number) => Math.round(60 + 400 * share), (share: number) => Math.round(440 - 400 * share)];
  const grid = range(6).map((tick) => {
    const [at, label] = [tick / 5, `${20 * tick}%`];
    const lines = gridLine(`M${x(at)} ${y(0)}V${y(1)}M${x(0)} ${y(at)}H${x(1)}`);
    return lines + text(x(at), y(0) + 16, "middle", label) + text(x(0) - 6, y(at) + 4, "end", label);
  });
  const curves = [...games].map(([id, { bins }], index) => {
    const points = bins.map(({ given, won }) => `${x(given)} ${y(won)}`).join("L");
    const stroke = `fill="none" stroke="${COLOURS[index]}" stroke-width="2" stroke-dasharray="${DASHES[index]}"`;
    return `<path d="M${points}M480 ${60 + 22 * index}h40" ${stroke}/>${text(528, 64 + 22 * index, "start", id)}`;
  });
  const diagonal = gridLine(`M${x(0)} ${y(0)}L${x(1)} ${y(1)}`);
  return figure("The share won (up), by the chance given (across)", 470, [...grid, diagonal, ...curves]);
}
