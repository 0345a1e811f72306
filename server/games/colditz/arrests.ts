import { circle } from "../../../shared/games/colditz/board.ts";
import { EQUIPMENT, stockSize, type Equipment } from "../../../shared/games/colditz/cards.ts";
import { houseRule } from "../../../shared/games/colditz/house-rules.ts";
import { ROOMS } from "../../../shared/games/colditz/plan.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { CELLS, lift, toBarracks } from "./placing.ts";
import { teamOf, type Guard, type Pow, type State, type Turn } from "./state.ts";

/** COL-24 to COL-27, COL-61, COL-76. Whether a guard can get to him is another matter. */
export function arrestable(state: State, pow: Pow): boolean {
  if (pow.at < 0 || pow.parole !== null) return false;
  const { kind, zone, room } = circle(pow.at);
  if (kind === "appel" || kind === "safe" || kind === "tunnel") return false;
  if (zone !== "inner") return true;
  if (room && state.searched.includes(ROOMS[room].wing) && rulings(state).searchArrestsAnyone) return true;
  return stockSize(teamOf(state, pow.seat).equipment) > 0;
}

export function held(state: State, seat: Seat): Equipment[] {
  return EQUIPMENT.filter((item) => teamOf(state, seat).equipment[item] > 0);
}

/** COL-40. */
export function giveBack(state: State, seat: Seat, item: Equipment, cards = 1): void {
  teamOf(state, seat).equipment[item] -= cards;
  state.supply[item] += cards;
}

export function confiscate(state: State, seat: Seat, item: Equipment, turn: Turn): void {
  giveBack(state, seat, item);
  turn.emit({ type: "confiscated", seat, item });
  // COL-123: the item leaves its owner's draft. An undo would put it back, and so spoil a swap that was made in secret.
  if (houseRule(state, "secretSwaps")) turn.reveal();
}

/** COL-23, COL-30, COL-56. The prisoner and the guard are on one circle. */
export function arrest(state: State, pow: Pow, guard: Guard, gaveUp: boolean, turn: Turn): void {
  const { seat, at } = pow;
  const cells = circle(at).zone === "inner" ? "inner" : "outer";
  turn.emit({ type: "arrested", seat, pow: pow.id, guard: guard.id, circle: at, cells, gaveUp });
  toBarracks(state, guard, "arrest");
  lift(state, pow, CELLS[cells], turn);
  state.arrests++;
  const [item, another] = cells === "outer" ? held(state, seat) : [];
  if (another) {
    state.forfeit = seat;
    // Trades now wait (COL-84), in secret. An undo would let them through with nobody told.
    turn.reveal();
  } else if (item) {
    confiscate(state, seat, item, turn);
  }
}
