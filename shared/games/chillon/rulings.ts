import { rulingsFrom } from "../versions.ts";
import { ATTACK_CARDS, type AttackCard } from "./cards.ts";

export interface Rulings {
  /** CHI-15: a "?" or a chest is left only by walking off on one's own roll. Otherwise any turn's end elsewhere will do. */
  leftOnOwnRoll: boolean;
  /** CHI-18: a guard wakes for whoever carries the Key off its tile. Otherwise only for the one who took it out. */
  guardWakesForMugger: boolean;
  /** CHI-28: a mugger who loses gets nothing from the tile. */
  loserIsOutCold: boolean;
  /** CHI-29: any hope of the Key or a pick will do. Otherwise it takes a route to the Key, or a pick that was shown. */
  anyWalling: boolean;
  /** CHI-38 */
  attackDeck: Readonly<Record<AttackCard, { count: number }>>;
}

export const rulings = rulingsFrom<Rulings>({
  1: {
    leftOnOwnRoll: false,
    guardWakesForMugger: false,
    loserIsOutCold: false,
    anyWalling: false,
    attackDeck: { ...ATTACK_CARDS, drag: { count: 2 }, cosh: { count: 2 }, stash: { count: 1 }, parry: { count: 2 } },
  },
  2: {
    leftOnOwnRoll: true,
    guardWakesForMugger: true,
    loserIsOutCold: true,
    anyWalling: true,
    attackDeck: ATTACK_CARDS,
  },
});
