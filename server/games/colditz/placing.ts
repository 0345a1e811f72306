import { APPEL, BARRACKS, circle, circleAt, circlesWhere } from "../../../shared/games/colditz/board.ts";
import { INNER_CELLS, OUTER_CELLS, type CircleId, type Place } from "../../../shared/games/colditz/board.ts";
import { RELEASE } from "../../../shared/games/colditz/plan.ts";
import { GERMAN, type Cells, type PlacedBy, type RecalledBy } from "../../../shared/games/colditz/view.ts";
import { must, nth, ranked } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { FAR, stepsAt, stepsFrom } from "../../../shared/games/colditz/distances.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { FREE, occupancy, type Guard, type Pow, type State, type Turn } from "./state.ts";

export const CELLS: Record<Cells, Place> = { inner: INNER_CELLS, outer: OUTER_CELLS };

/** COL-31, COL-72. One who loses a trail in an Ally's turn has rested enough by the German's. */
export function toBarracks(state: State, guard: Guard, by: RecalledBy): void {
  const tired = rulings(state).guardsRest && (by !== "trail" || state.active === GERMAN);
  const resting = tired || by === "withdrawn" || by === "diversion";
  Object.assign(guard, { at: BARRACKS, left: [], pursues: null, resting });
}

export function recall(state: State, guard: Guard, by: RecalledBy, turn: Turn): void {
  turn.emit({ type: "recalled", guard: guard.id, from: guard.at, by });
  toBarracks(state, guard, by);
}

/** COL-33: his pursuers go back to barracks. */
export function eraseTrail(state: State, pow: Pow, turn: Turn): void {
  pow.trail = [];
  for (const guard of state.guards) if (guard.pursues === pow.id) recall(state, guard, "trail", turn);
}

/** Lifts a prisoner to a circle or off the board, which clears all that his walking has left behind. */
export function lift(state: State, pow: Pow, to: Place, turn: Turn): void {
  Object.assign(pow, { at: to, left: [], parole: null });
  eraseTrail(state, pow, turn);
}

export function place(state: State, pows: Pow[], circles: CircleId[], by: PlacedBy, turn: Turn): void {
  turn.emit({ type: "placed", pows: pows.map(({ id }) => id), circles: [...circles], by });
  pows.forEach((pow, index) => lift(state, pow, nth(circles, index), turn));
}

/** COL-6: one from each team in turn. */
export function inRotation(pows: readonly Pow[]): Pow[] {
  return ranked(pows, (pow) => -pows.filter((other) => other.seat === pow.seat && other.id < pow.id).length);
}

export function placeInAppel(state: State, pows: Pow[], by: PlacedBy, turn: Turn): void {
  if (pows.length === 0) return;
  const taken = occupancy(state);
  const free = APPEL.filter((id) => taken[id] === FREE).slice(0, pows.length);
  place(state, inRotation(pows.toSorted((a, b) => a.id - b.id)), free, by, turn);
}

/** COL-60: the release circle, then the others in the order in which they stand in for it. */
function releaseCircles(cells: Cells): CircleId[] {
  const start = circleAt(RELEASE[cells]);
  const steps = stepsFrom(
    [start],
    ({ kind, obstacle, to }) => kind === "walk" && !obstacle && circle(to).zone === circle(start).zone,
  );
  return ranked(
    circlesWhere(({ id, lit }) => steps[id] !== FAR && !lit),
    (id) => -stepsAt(steps, id),
  );
}

const RELEASE_CIRCLES = { inner: releaseCircles("inner"), outer: releaseCircles("outer") };

function releaseCircle(state: State, cells: Cells): CircleId | undefined {
  const taken = occupancy(state);
  return RELEASE_CIRCLES[cells].find((id) => taken[id] === FREE);
}

function inmate(state: State, seat: Seat, cells: Cells): Pow | undefined {
  return state.pows.find((pow) => pow.seat === seat && pow.at === CELLS[cells]);
}

/** The blocks from which this team could release someone. */
export function releasable(state: State, seat: Seat): Cells[] {
  return (["inner", "outer"] as const).filter(
    (cells) => inmate(state, seat, cells) && releaseCircle(state, cells) !== undefined,
  );
}

/** COL-59, COL-61. */
export function release(state: State, seat: Seat, cells: Cells, by: "double" | "release", turn: Turn): void {
  const pow = must(inmate(state, seat, cells));
  place(state, [pow], [must(releaseCircle(state, cells))], by, turn);
  if (cells === "outer") pow.parole = state.round;
}
