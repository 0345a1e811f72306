import { CELLS, cellOf, EXIT, KEY_CHEST, type Cell } from "../../../shared/games/chillon/grid.ts";
import type { Sides } from "../../../shared/core/compass.ts";
import { nth } from "../../../shared/core/lists.ts";
import { spread } from "../../../shared/games/chillon/corridors.ts";
import { inPlay, type Board, type Prisoner, type State } from "./state.ts";

export const ALL_SIDES = 15;
export const NO_SIDES = 0;

/** CHI-29: each cell's open sides. An empty cell is open while the pile has tiles. */
function openings(state: State, board: Board): Sides[] {
  const empty = state.tiles.length > 0 ? ALL_SIDES : NO_SIDES;
  return board.map((tile) => tile?.sides ?? empty);
}

/** CHI-29: the fewest walls between the sources and each cell. */
function wallsFrom(sides: Sides[], sources: Cell[]): number[] {
  return spread(
    sources,
    (cell, { to, out, back }) => ((sides[cell] ?? 0) & out ? 0 : 1) + ((sides[to] ?? 0) & back ? 0 : 1),
  );
}

export function keyCell(state: State): Cell {
  return state.keyHolder === null ? KEY_CHEST : cellOf(nth(state.prisoners, state.keyHolder).at);
}

/**
 * CHI-29: the obstacles on the best route of any prisoner, so 0 when someone can advance. The ways to the Key and to
 * the Exit are measured from where they part, which counts a wall across both of them once.
 */
export function obstacles(state: State, board: Board = state.board): number {
  const prisoners = inPlay(state);
  const sides = openings(state, board);
  const toExit = wallsFrom(sides, [EXIT]);
  const toKey = wallsFrom(sides, [keyCell(state)]);
  const toPrisoner = wallsFrom(
    sides,
    prisoners.map(({ at }) => cellOf(at)),
  );
  return Math.min(
    ...CELLS.map((fork) => nth(toExit, fork) + nth(toKey, fork) + nth(toPrisoner, fork)),
    ...prisoners.filter(({ shown }) => shown.includes("pick")).map(({ at }) => nth(toExit, cellOf(at))),
  );
}

/** The cells that a route joins to the Exit. */
export function openToExit(state: State): boolean[] {
  const sides = openings(state, state.board);
  const open = (cell: Cell, side: Sides): number => nth(sides, cell) & side;
  const costs = spread([EXIT], (cell, { to, out, back }) => (open(cell, out) && open(to, back) ? 0 : Infinity));
  return costs.map((cost) => cost === 0);
}

/** CHI-29: the same as `obstacles(state) === 0`, in one search. */
export function someoneCanAdvance(state: State): boolean {
  const open = openToExit(state);
  return inPlay(state).some(({ at, shown }) => open[cellOf(at)] && (open[keyCell(state)] || shown.includes("pick")));
}

/** CHI-31 */
export function shutIn(state: State, prisoner: Prisoner): boolean {
  return !openToExit(state)[cellOf(prisoner.at)];
}
