import { HAND_LIMIT, type Card, type Item } from "../../../shared/games/manor/cards.ts";
import { remove, unique } from "../../../shared/core/lists.ts";
import { LEAF, oneOf, type Offers } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { draw } from "../../engine/decks.ts";
import { activePlayer, cellOf, isUnder, playerAt, rivalsOf, type State, type Turn } from "./state.ts";
import { noteTheft } from "./suspicion.ts";

const GLASS_DRAWS = 3;

export function itemsIn(hand: readonly Card[]): Item[] {
  return hand.filter((card) => card !== "key");
}

/** MAN-19: how an action that gains a card ends. With a full hand its last word is the discard; with six keys, null. */
export function roomForCard(state: State): Offers | null {
  const { hand } = activePlayer(state);
  return hand.length < HAND_LIMIT ? LEAF : oneOf(unique(itemsIn(hand)).sort());
}

export function makeRoom(state: State, word: string | undefined, turn: Turn): void {
  if (word === undefined) return;
  const card = word as Item;
  remove(activePlayer(state).hand, card);
  state.search.discards.push(card);
  turn.emit({ type: "discarded", seat: state.active, cards: [card], why: "fullHand" });
}

/** MAN-10 */
export function victims(state: State): Seat[] {
  return rivalsOf(state, state.active).filter((seat) => {
    const { at, hand } = playerAt(state, seat);
    return at === cellOf(state, state.active) && hand.length > 0 && !isUnder(state, seat, "lockbox");
  });
}

export function steal(state: State, victim: Seat, turn: Turn): void {
  const seat = state.active;
  const { hand } = playerAt(state, victim);
  const card = turn.random.pick(hand);
  noteTheft(state, seat, victim, card === "key");
  remove(hand, card);
  activePlayer(state).hand.push(card);
  activePlayer(state).tally.steals++;
  turn.whisper([seat, victim], { type: "stole", seat, victim, card }, { type: "stole", seat, victim, card: null });
}

/** MAN-18. Returns false when a Magnifying Glass leaves a choice to make first. */
export function search(state: State, turn: Turn): boolean {
  const seat = state.active;
  if (activePlayer(state).hand.length >= HAND_LIMIT) {
    turn.emit({ type: "searchSkipped", seat });
    return true;
  }
  const { pile, discards } = state.search;
  const count = isUnder(state, seat, "glass") ? GLASS_DRAWS : 1;
  const found = Array.from({ length: count }).flatMap(() => draw(pile, discards, turn.random) ?? []);
  turn.reveal();
  const [only] = found;
  if (only && found.length === 1) {
    keep(state, found, only, turn);
    return true;
  }
  state.step = { phase: "keep", found };
  turn.emit({ type: "rummaged", seat });
  return false;
}

export function keep(state: State, found: Item[], card: Item, turn: Turn): void {
  const seat = state.active;
  remove(found, card);
  activePlayer(state).hand.push(card);
  turn.whisper([seat], { type: "searched", seat, card }, { type: "searched", seat, card: null });
  if (found.length === 0) return;
  state.search.discards.push(...found);
  turn.emit({ type: "discarded", seat, cards: [...found], why: "glass" });
}
