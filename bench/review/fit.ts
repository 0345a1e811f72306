// Fits a game's forecast to self-play, and prints its weights.json: tsx bench/review/fit.ts GAME [MATCHES]
import { sharesOf } from "../../server/bots/review/chances.ts";
import { library } from "../../server/cli/library.ts";
import type { Side } from "../../server/engine/game.ts";
import { must, unique } from "../../shared/core/lists.ts";
import { series, visit } from "./matches.ts";

const POSITIONS_PER_MATCH = 40;
/** Pulls the weights towards zero, as strongly as this many matches would. */
const RIDGE = 0.3;
const STEPS = 12;

const [id = "chillon", count = "240"] = process.argv.slice(2);
const game = must(library.find(id), "game");
const forecast = must(game.forecast, "forecast");

/** `won` is each side's share of the win. */
const positions: { sides: Side[]; won: number[] }[] = [];
for (const record of series(game, "fit", Number(count))) {
  const { winners } = record.outcome;
  visit(game, record, POSITIONS_PER_MATCH, ({ state }) => {
    const sides = forecast.sides(state);
    const right = sides.map(({ seats }) => (winners.length > 0 ? winners.includes(seats[0]) : seats.length === 0));
    const many = right.filter(Boolean).length;
    if (many > 0) positions.push({ sides, won: right.map((each) => Number(each) / many) });
  });
}
const names = unique(positions.flatMap(({ sides }) => sides.flatMap(({ signs }) => Object.keys(signs))));

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: number[][], vector: number[]): number[] {
  const rows = matrix.map((row, index) => [...row, vector[index]]);
  for (const [column, pivot] of rows.entries()) {
    for (const row of rows.filter((each) => each !== pivot)) {
      const factor = row[column] / pivot[column];
      pivot.forEach((each, index) => (row[index] -= factor * each));
    }
  }
  return rows.map((row, index) => row[vector.length] / row[index]);
}

/** One step of Newton's method towards the likeliest weights. */
function improved(weights: Record<string, number>): Record<string, number> {
  const ridge = RIDGE * POSITIONS_PER_MATCH;
  const slope = names.map((name) => -ridge * weights[name]);
  const curve = names.map((row) => names.map((column) => (row === column ? ridge : 0)));
  for (const { sides, won } of positions) {
    const shares = sharesOf(sides, weights);
    const signs = sides.map((side) => names.map((name) => side.signs[name] ?? 0));
    const mean = names.map((_, at) => signs.reduce((sum, each, side) => sum + shares[side] * each[at], 0));
    for (const [side, each] of signs.entries()) {
      const gaps = each.map((sign, at) => sign - mean[at]);
      for (const [row, gap] of gaps.entries()) {
        slope[row] += won[side] * gap;
        gaps.forEach((other, column) => (curve[row][column] += shares[side] * gap * other));
      }
    }
  }
  const step = solve(curve, slope);
  return Object.fromEntries(names.map((name, at) => [name, weights[name] + step[at]]));
}

let weights = Object.fromEntries(names.map((name) => [name, 0]));
for (let step = 0; step < STEPS; step++) weights = improved(weights);
console.log(JSON.stringify(weights, (_, value: unknown) => (typeof value === "number" ? +value.toFixed(4) : value), 2));
