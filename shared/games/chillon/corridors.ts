import {
  bordersOf,
  CELLS,
  cellOf,
  cellWord,
  centreOf,
  sidesNamed,
  SQUARE_STEP,
  type Border,
  type Cell,
  type Square,
} from "./grid.ts";
import { DIRECTIONS, SIDE, type Sides } from "../../core/compass.ts";
import { must } from "../../core/lists.ts";
import type { Table } from "./view.ts";

/** By cell: the tile that lies there. */
export type Layout = readonly ({ sides: Sides } | null)[];

export function layoutOf({ tiles }: Pick<Table, "tiles">): Layout {
  return CELLS.map((cell) => tiles[cellWord(cell)]).map((tile) => (tile ? { sides: sidesNamed(tile.sides) } : null));
}

/** CHI-4 */
export function connects(board: Layout, cell: Cell, { to, out, back }: Border): boolean {
  return ((board[cell]?.sides ?? 0) & out) !== 0 && ((board[to]?.sides ?? 0) & back) !== 0;
}

/** CHI-9: the floor squares one step from this one. */
export function stepsFrom(board: Layout, square: Square): Square[] {
  const cell = cellOf(square);
  const centre = centreOf(cell);
  if (square === centre) {
    const sides = board[cell]?.sides ?? 0;
    return DIRECTIONS.filter((way) => sides & SIDE[way]).map((way) => centre + SQUARE_STEP[way]);
  }
  const outwards = square - centre;
  const border = bordersOf(cell).find(({ direction }) => SQUARE_STEP[direction] === outwards);
  return border && connects(board, cell, border) ? [centre, square + outwards] : [centre];
}

export interface Reached {
  steps: number;
  from: Square;
}

/** The squares within `limit` steps, without the origin. A walk goes no further once it enters a cell of `stopAt`. */
export function reach(
  board: Layout,
  origin: Square,
  limit: number,
  stopAt: Cell | readonly Cell[] | null,
): Map<Square, Reached> {
  const stops = [stopAt].flat();
  const reached = new Map<Square, Reached>([[origin, { steps: 0, from: origin }]]);
  for (const [square, { steps }] of reached) {
    if (steps === limit || (steps > 0 && stops.includes(cellOf(square)))) continue;
    for (const step of stepsFrom(board, square)) {
      if (!reached.has(step)) reached.set(step, { steps: steps + 1, from: square });
    }
  }
  reached.delete(origin);
  return reached;
}

/** The shortest way to a reached square, beginning with the origin. */
export function wayTo(reached: Map<Square, Reached>, goal: Square): Square[] {
  const { from } = must(reached.get(goal), "reached square");
  return [...(reached.has(from) ? wayTo(reached, from) : [from]), goal];
}

/** The least cost from any source to each cell, where `crossing` prices one border and Infinity bars it. */
export function spread(sources: readonly Cell[], crossing: (cell: Cell, border: Border) => number): number[] {
  const costs = CELLS.map(() => Infinity);
  const queue = [...sources];
  for (const source of sources) costs[source] = 0;
  for (const cell of queue) {
    const here = costs[cell] ?? Infinity;
    for (const border of bordersOf(cell)) {
      const known = costs[border.to] ?? Infinity;
      if (known <= here) continue;
      const cost = here + crossing(cell, border);
      if (cost >= known) continue;
      costs[border.to] = cost;
      queue.push(border.to);
    }
  }
  return costs;
}
