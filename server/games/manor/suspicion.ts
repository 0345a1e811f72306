// Who is thought to hold the keys. Everyone sees a key earned, but few see it stolen, so each player keeps an
// expected count for every seat, made only from what that player saw. No rule reads it: it is what `imagine` deals by.
import { nth, range } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { keysIn, playerAt, type State } from "./state.ts";

export function suspected(state: State, viewer: Seat, holder: Seat): number {
  const { hand, suspects } = playerAt(state, viewer);
  return viewer === holder ? keysIn(hand) : Math.min(nth(suspects, holder), playerAt(state, holder).hand.length);
}

/** Everyone saw keys go into a hand, or leave it. */
export function noteKeys(state: State, holder: Seat, change: number): void {
  for (const { suspects } of state.players) suspects[holder] = nth(suspects, holder) + change;
}

/** The viewer learns how many keys a rival holds, and the other rivals share the rest as they did before. */
export function learnKeys(state: State, viewer: Seat, holder: Seat, keys: number): void {
  if (viewer === holder) return;
  const { suspects } = playerAt(state, viewer);
  const others = range(suspects.length).filter((seat) => seat !== viewer && seat !== holder);
  const before = others.reduce((sum, seat) => sum + nth(suspects, seat), 0);
  const after = Math.max(0, before + nth(suspects, holder) - keys);
  for (const seat of others)
    suspects[seat] = before > 0 ? (nth(suspects, seat) * after) / before : after / others.length;
  suspects[holder] = keys;
}

/** Everyone saw that the holder has at least this many keys. */
export function showKeys(state: State, holder: Seat, keys: number): void {
  state.players.forEach(({ suspects }, viewer) => {
    if (nth(suspects, holder) < keys) learnKeys(state, viewer, holder, keys);
  });
}

/** Called before the card changes hands. Onlookers can only go by the odds. */
export function noteTheft(state: State, thief: Seat, victim: Seat, wasKey: boolean): void {
  const cards = playerAt(state, victim).hand.length;
  state.players.forEach(({ suspects }, viewer) => {
    const moved = viewer === thief || viewer === victim ? Number(wasKey) : suspected(state, viewer, victim) / cards;
    if (nth(suspects, victim) < moved) learnKeys(state, viewer, victim, moved);
    suspects[victim] = nth(suspects, victim) - moved;
    suspects[thief] = nth(suspects, thief) + moved;
  });
}
