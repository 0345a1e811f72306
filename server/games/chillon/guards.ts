import { GUARD_MOVES, MAX_GUARDS } from "../../../shared/games/chillon/cards.ts";
import { bordersOf, cellOf, cellWord, START, type Border, type Cell } from "../../../shared/games/chillon/grid.ts";
import { must, nth, ranked, remove } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { connects, spread } from "../../../shared/games/chillon/corridors.ts";
import { inPlayAfter, type Guard, type Prisoner, type State, type Turn } from "./state.ts";

/** CHI-23: a fifth guard does not appear. A `waking` guard sits out the end of this turn. */
export function raiseGuard(state: State, cell: Cell, owner: Seat, { waking }: { waking: boolean }, turn: Turn): void {
  if (state.guards.length === MAX_GUARDS) return turn.emit({ type: "guardsFull" });
  const id = ++state.guardsSeen;
  state.guards.push({ id, cell, owner, moves: 0, waking, follows: null });
  turn.emit({ type: "guardAppeared", guard: id, seat: owner, cell: cellWord(cell) });
}

export function dismiss(state: State, guard: Guard, turn: Turn): void {
  remove(state.guards, guard);
  turn.emit({ type: "guardLeft", guard: guard.id, cell: cellWord(guard.cell) });
}

/** CHI-21 */
export function sheltered(prisoner: Prisoner): boolean {
  return prisoner.inTrap || cellOf(prisoner.at) === START;
}

function guardCanCross(state: State, cell: Cell, border: Border): boolean {
  return border.to !== START && connects(state.board, cell, border);
}

/** In tiles along corridors, never through Start. */
export function guardDistances(state: State, from: Cell): number[] {
  return spread([from], (cell, border) => (guardCanCross(state, cell, border) ? 1 : Infinity));
}

/** CHI-20, CHI-24: whom a guard goes after. */
function preyOf(state: State, guard: Guard): Prisoner | undefined {
  const distances = guardDistances(state, guard.cell);
  const distance = (prisoner: Prisoner): number => nth(distances, cellOf(prisoner.at));
  const inReach = inPlayAfter(state, guard.owner).filter((each) => !sheltered(each) && distance(each) < Infinity);
  return inReach.find((each) => each.seat === guard.follows?.seat) ?? ranked(inReach, (each) => -distance(each))[0];
}

/** CHI-19, CHI-20: one move, without the capture that may follow it. */
export function hunt(state: State, guard: Guard, turn: Turn): void {
  const prey = preyOf(state, guard);
  const from = guard.cell;
  if (!prey || cellOf(prey.at) === from) {
    turn.emit({ type: "guardStayed", guard: guard.id, cell: cellWord(from), prey: prey?.seat ?? null });
  } else {
    const distances = guardDistances(state, cellOf(prey.at));
    const distance = nth(distances, from);
    const closer = (border: Border): boolean =>
      guardCanCross(state, from, border) && distances[border.to] === distance - 1;
    const { to, direction } = must(bordersOf(from).find(closer));
    guard.cell = to;
    const path = [cellWord(from), cellWord(to)];
    turn.emit({ type: "guardMoved", guard: guard.id, path, heading: direction, prey: prey.seat, distance });
  }
  if (!guard.follows || guard.follows.seat !== prey?.seat) guard.moves++;
  if (guard.follows && --guard.follows.moves === 0) guard.follows = null;
}

/** CHI-23 */
export function watchIsOver(guard: Guard): boolean {
  return guard.moves === GUARD_MOVES;
}
