import { rulingsFrom, type Versioned } from "../versions.ts";
import { ACTION_CARDS, type ActionCard } from "./cards.ts";

export interface Rulings {
  /** HAL-4: the players place the two central cottages. Otherwise a lot does. */
  playersPlaceCottages: boolean;
  /** HAL-41: a match has the option `tunnelExit`. Otherwise an arrow leaves a tunnel as it went in. */
  tunnelOption: boolean;
  /** HAL-50: the cards whose action points are not those of `ACTION_CARDS`. */
  ap: Partial<Record<ActionCard, number>>;
}

export const rulings = rulingsFrom<Rulings>({
  1: { playersPlaceCottages: false, tunnelOption: false, ap: { hotFeet: 3 } },
  2: { playersPlaceCottages: true, tunnelOption: true, ap: {} },
});

/** The action points printed on a card. */
export function printedAp(match: Versioned, card: ActionCard): number {
  return rulings(match).ap[card] ?? ACTION_CARDS[card].ap;
}
