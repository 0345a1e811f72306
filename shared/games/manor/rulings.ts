import { rulingsFrom } from "../versions.ts";

export interface Rulings {
  /** MAN-24: in a last chance a rival plays any number of cards and then passes. Otherwise one card is an answer. */
  askedUntilPass: boolean;
  /** MAN-24: a player who was stopped may use the keys again in the same turn. */
  triesAgain: boolean;
  /** MAN-32: a waiting card does nothing if a Hex that was played before it has struck its player. */
  hexSilencesWaiting: boolean;
}

export const rulings = rulingsFrom<Rulings>({
  1: { askedUntilPass: false, triesAgain: false, hexSilencesWaiting: false },
  2: { askedUntilPass: true, triesAgain: true, hexSilencesWaiting: true },
});
