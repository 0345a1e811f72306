import { spread } from "../../../shared/games/chillon/corridors.ts";
import { CELLS, cellOf, EXIT, KEY_CHEST, type Cell } from "../../../shared/games/chillon/grid.ts";
import { houseRule } from "../../../shared/games/chillon/house-rules.ts";
import { rulings } from "../../../shared/games/chillon/rulings.ts";
import type { Sides } from "../../../shared/core/compass.ts";
import { nth } from "../../../shared/core/lists.ts";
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
  const wall = (cell: Cell, side: Sides): number => ((sides[cell] ?? 0) & side ? 0 : 1);
  return spread(sources, (cell, { to, out, back }) => wall(cell, out) + wall(to, back));
}

export function keyCell(state: State): Cell {
  return state.keyHolder === null ? KEY_CHEST : cellOf(nth(state.prisoners, state.keyHolder).at);
}

export function chestsOn(board: Board): Cell[] {
  return CELLS.filter((cell) => board[cell]?.kind === "chest");
}

/** CHI-29, CHI-42: the cells where a way to open the Exit can be fetched. */
function supplies(state: State, board: Board): Cell[] {
  return rulings(state).anyWalling && houseRule(state, "lockPicks")
    ? [keyCell(state), ...chestsOn(board)]
    : [keyCell(state)];
}

/** CHI-29: whether, by what everyone knows, he needs no route to any of those cells. */
function needsNoSupply(state: State, { shown, hidden }: Prisoner): boolean {
  if (shown.includes("pick")) return true;
  if (!rulings(state).anyWalling) return false;
  if (state.keyHolder !== null) return true;
  return houseRule(state, "lockPicks") && (hidden.length > 0 || state.tiles.some(({ kind }) => kind === "chest"));
}

/**
 * CHI-29: the obstacles on the best route of any prisoner, so 0 when someone can advance. The ways to a supply and to
 * the Exit are measured from where they part, which counts a wall across both of them once.
 */
export function obstacles(state: State, board: Board = state.board): number {
  const prisoners = inPlay(state);
  const sides = openings(state, board);
  const toExit = wallsFrom(sides, [EXIT]);
  const direct = prisoners.filter((each) => needsNoSupply(state, each)).map(({ at }) => nth(toExit, cellOf(at)));
  if (direct.length === prisoners.length) return Math.min(...direct);
  const toSupply = wallsFrom(sides, supplies(state, board));
  const toPrisoner = wallsFrom(
    sides,
    prisoners.map(({ at }) => cellOf(at)),
  );
  return Math.min(...direct, ...CELLS.map((fork) => nth(toExit, fork) + nth(toSupply, fork) + nth(toPrisoner, fork)));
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
  const supplied = supplies(state, state.board).some((cell) => open[cell]);
  return inPlay(state).some((prisoner) => open[cellOf(prisoner.at)] && (supplied || needsNoSupply(state, prisoner)));
}

/** CHI-31 */
export function shutIn(state: State, prisoner: Prisoner): boolean {
  return !openToExit(state)[cellOf(prisoner.at)];
}
