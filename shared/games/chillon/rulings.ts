import { rulingsFrom } from "../versions.ts";
import { ATTACK_CARDS, type AttackCard } from "./cards.ts";

export interface Rulings {
  /** CHI-15: a "?" or a chest is left only by walking off on one's own roll. Otherwise any turn's end elsewhere will do. */
  leftOnOwnRoll: boolean;
  /** CHI-15: one that he has left works again from his next turn. Otherwise at once, which a Second Wind can use. */
  restsUntilNextTurn: boolean;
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
    restsUntilNextTurn: false,
    guardWakesForMugger: false,
    loserIsOutCold: false,
    anyWalling: false,
    attackDeck: { ...ATTACK_CARDS, drag: { count: 2 }, cosh: { count: 2 }, stash: { count: 1 }, parry: { count: 2 } },
  },
  2: {
    leftOnOwnRoll: true,
    restsUntilNextTurn: false,
    guardWakesForMugger: true,
    loserIsOutCold: true,
    anyWalling: true,
    attackDeck: ATTACK_CARDS,
  },
  3: {
    leftOnOwnRoll: true,
    restsUntilNextTurn: true,
    guardWakesForMugger: true,
    loserIsOutCold: true,
    anyWalling: true,
    attackDeck: ATTACK_CARDS,
  },
});
