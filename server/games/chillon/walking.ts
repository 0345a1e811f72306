import { CELLS, cellOf, EXIT, KEY_CHEST, squareWord, START_SQUARE } from "../../../shared/games/chillon/grid.ts";
import type { Cell, Square } from "../../../shared/games/chillon/grid.ts";
import { houseRule } from "../../../shared/games/chillon/house-rules.ts";
import type { Moved } from "../../../shared/games/chillon/view.ts";
import { nth } from "../../../shared/core/lists.ts";
import { reach, stepsFrom, wayTo, type Reached } from "../../../shared/games/chillon/corridors.ts";
import { raiseGuard } from "./guards.ts";
import { active, type Prisoner, type State, type Turn } from "./state.ts";

/** CHI-43: the traps that would end the active prisoner's walk as he stepped onto them. */
export function setTraps(state: State): Cell[] {
  if (!houseRule(state, "trapsOnPassing")) return [];
  return CELLS.filter((cell) => state.board[cell]?.kind === "trap" && cell !== cellOf(active(state).at));
}

/** CHI-9: where the active prisoner can walk with this many AP. */
export function destinations(state: State, ap: number = state.turn.ap): Map<Square, Reached> {
  const { at, seat } = active(state);
  return reach(state.board, at, ap, [...setTraps(state), ...(state.keyHolder === seat ? [EXIT] : [])]);
}

export function walk(state: State, goal: Square, turn: Turn): void {
  const prisoner = active(state);
  const way = wayTo(destinations(state), goal);
  state.turn.ap = setTraps(state).includes(cellOf(goal)) ? 0 : state.turn.ap - (way.length - 1);
  state.turn.stepped = true;
  prisoner.tally.steps += way.length - 1;
  move(state, prisoner, way, "walk", turn);
  // CHI-32
  if (state.keyHolder === prisoner.seat && cellOf(goal) === EXIT) {
    state.outcome = { winners: [prisoner.seat], reason: "key" };
  }
}

/** CHI-37: the way back along the trail, beginning where the prisoner stands. */
export function retreat(state: State, prisoner: Prisoner, squares: number): Square[] {
  const way = [prisoner.at];
  for (const square of prisoner.trail.slice(-squares - 1, -1).reverse()) {
    if (!stepsFrom(state.board, nth(way, way.length - 1)).includes(square)) break;
    way.push(square);
  }
  return way;
}

export function goBack(state: State, prisoner: Prisoner, squares: number, turn: Turn): void {
  move(state, prisoner, retreat(state, prisoner, squares), "back", turn);
}

export function sendToStart(state: State, prisoner: Prisoner, turn: Turn): void {
  prisoner.sentBack = true;
  move(state, prisoner, [prisoner.at, START_SQUARE], "start", turn);
}

/** Every change of a prisoner's place goes through here. `way` begins where they stand. */
export function move(state: State, prisoner: Prisoner, way: Square[], how: Moved, turn: Turn): void {
  const origin = cellOf(prisoner.at);
  for (const square of way) {
    const loop = prisoner.trail.indexOf(square);
    if (loop < 0) prisoner.trail.push(square);
    else prisoner.trail.length = loop + 1;
    prisoner.at = square;
  }
  turn.emit({ type: "moved", seat: prisoner.seat, how, path: way.map(squareWord) });
  if (way.every((square) => cellOf(square) === origin)) return;
  prisoner.inTrap = false;
  // CHI-18, CHI-19
  if (prisoner.atKeyChest)
    raiseGuard(state, KEY_CHEST, prisoner.seat, { waking: state.turn.seat === prisoner.seat }, turn);
  prisoner.atKeyChest = false;
}
