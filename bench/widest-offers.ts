import type { State } from "../server/games/colditz/state.ts";
import { circlesAt } from "../shared/games/colditz/board.ts";
import { nth } from "../shared/core/lists.ts";

/** In the open, where guards do not get in each other's way and can reach the most circles. */
const SPREAD = "17,12 20,12 24,12 17,19 21,19 24,19 19,13 22,18 17,16 21,25 25,25 27,25 32,25 34,21 36,26 33,27";

/** Gives seat 0 of a new six-seat Colditz match 36 pips for 16 guards. */
export function widenOffers(state: State): void {
  Object.assign(state, { phase: "move", active: 0, pips: 36 });
  circlesAt(SPREAD).forEach((at, index) => (nth(state.guards, index).at = at));
}
