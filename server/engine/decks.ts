import type { Random } from "../../shared/core/random.ts";

/** An unshuffled deck from a table of counts. */
export function deckOf<Card extends string>(table: Readonly<Record<Card, { count: number }>>): Card[] {
  return (Object.keys(table) as Card[]).flatMap((card) => Array<Card>(table[card].count).fill(card));
}

/** Takes the top card, which is the last, shuffling the discards into an empty pile first. Null when both are empty. */
export function draw<Card>(pile: Card[], discards: Card[], random: Random): Card | null {
  if (pile.length === 0) pile.push(...random.shuffle(discards.splice(0)));
  return pile.pop() ?? null;
}

/** For `imagine`: the cards in a new order that does not depend on the order in which they came. */
export function forgetOrder<Card extends string | number>(cards: readonly Card[], random: Random): Card[] {
  return random.shuffle(cards.toSorted());
}
