import { KEYS_TO_ESCAPE } from "../../../shared/games/manor/cards.ts";
import type { StopReason } from "../../../shared/games/manor/events.ts";
import { remove } from "../../../shared/core/lists.ts";
import { rulings } from "../../../shared/games/manor/rulings.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { releaseHauntings } from "./hauntings.ts";
import { activePlayer, cellOf, exitCell, keysIn, mayUseItems, rivalsOf, type State, type Turn } from "./state.ts";
import { noteKeys, showKeys } from "./suspicion.ts";

/** MAN-24 */
export const LAST_CHANCE = { liveMs: 15_000, daysMs: 12 * 60 * 60 * 1000 };

/** MAN-22, MAN-23: what keeps the active player in, keys apart. */
export function obstacle(state: State): StopReason | null {
  if (cellOf(state, state.active) !== exitCell(state)) return "pushed";
  if (!mayUseItems(state, state.active)) return "hexed";
  return state.actions === 0 ? "noAction" : null;
}

export function canUseKeys(state: State): boolean {
  return !state.keysUsed && keysIn(activePlayer(state).hand) >= KEYS_TO_ESCAPE && !obstacle(state);
}

export function useKeys(state: State, turn: Turn): void {
  const seat = state.active;
  showKeys(state, seat, KEYS_TO_ESCAPE);
  noteKeys(state, seat, -KEYS_TO_ESCAPE);
  for (let key = 0; key < KEYS_TO_ESCAPE; key++) remove(activePlayer(state).hand, "key");
  state.keysUsed = !rulings(state).triesAgain;
  state.step = { phase: "lastChance", waiting: rivalsOf(state, seat) };
  turn.reveal();
  turn.emit({ type: "keysUsed", seat, cell: cellOf(state, seat) });
}

export function returnKeys(state: State): void {
  activePlayer(state).hand.push(...Array<"key">(KEYS_TO_ESCAPE).fill("key"));
  noteKeys(state, state.active, KEYS_TO_ESCAPE);
}

export function isAsked(state: State, seat: Seat): boolean {
  return state.step.phase === "lastChance" && state.step.waiting.includes(seat);
}

/** Cards played in answer are held until the last rival has answered, so that no answer can spoil another's offer. */
export function answered(state: State, rival: Seat, turn: Turn): void {
  if (state.step.phase !== "lastChance" || !isAsked(state, rival)) return;
  remove(state.step.waiting, rival);
  turn.reveal();
  if (state.step.waiting.length > 0) return;

  const seat = state.active;
  state.step = { phase: "act" };
  returnKeys(state);
  releaseHauntings(state, turn);
  const why = obstacle(state);
  if (why) {
    activePlayer(state).tally.stopped++;
    turn.emit({ type: "stopped", seat, why });
  } else {
    state.actions--;
    state.outcome = { winners: [seat], reason: "escape" };
    turn.emit({ type: "escaped", seat, cell: cellOf(state, seat) });
  }
}

export function pass(state: State, seat: Seat, turn: Turn): void {
  turn.emit({ type: "passed", seat });
  answered(state, seat, turn);
}
