import { sharesOf } from "../../server/bots/review/chances.ts";
import type { Side } from "../../server/engine/game.ts";
import { unique } from "../../shared/core/lists.ts";

const STEPS = 25;

type Weights = Record<string, number>;

/** Positions of one match in their order, and each side's share of the win, by its seats. */
export interface Course {
  positions: Side[][];
  result: Map<string, number>;
}

interface Method {
  /**
   * A position is fitted to the chances at the positions after it, each of which counts for this much of the one before,
   * and at last to the result. That keeps one step's chance close to the next one's, and takes out much of the dice's noise.
   */
  lambda: number;
  /** Pulls the weights towards zero, as strongly as this many positions would. */
  ridge: number;
}

/** Each position with what it is fitted to. One that a roll at hand may decide only passes its chances back. */
function* targets(courses: Course[], weights: Weights, lambda: number): Generator<{ sides: Side[]; won: number[] }> {
  for (const { positions, result } of courses) {
    let later = result;
    for (const sides of positions.toReversed()) {
      const won = sides.map(({ seats }) => later.get(seats.join()) ?? 0);
      if (!sides.some(({ atOnce }) => atOnce)) yield { sides, won };
      const shares = sharesOf(sides, weights);
      later = new Map(sides.map(({ seats }, at) => [seats.join(), lambda * won[at] + (1 - lambda) * shares[at]]));
    }
  }
}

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
function improved(courses: Course[], weights: Weights, { lambda, ridge }: Method): Weights {
  const names = Object.keys(weights);
  const slope = names.map((name) => -ridge * weights[name]);
  const curve = names.map((row) => names.map((column) => (row === column ? ridge : 0)));
  for (const { sides, won } of targets(courses, weights, lambda)) {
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

/** The weight of each sign, as JSON. */
export function fitWeights(courses: Course[], method: Method): string {
  const names = unique(courses.flatMap(({ positions }) => positions.flat().flatMap(({ signs }) => Object.keys(signs))));
  let weights = Object.fromEntries(names.map((name) => [name, 0]));
  for (let step = 0; step < STEPS; step++) weights = improved(courses, weights, method);
  return JSON.stringify(weights, (_, value: unknown) => (typeof value === "number" ? +value.toFixed(4) : value), 2);
}
