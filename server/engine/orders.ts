import { nextWords } from "../../shared/core/offers.ts";
import type { StandingOrder } from "./game.ts";

/** The order to play a one-word action whenever nothing else is offered, apart from the verbs in `ignoring`. */
export function whenOnly(verb: string, ignoring: readonly string[] = []): StandingOrder {
  return {
    answer(offers) {
      const [first, second] = nextWords(offers).filter((word) => !ignoring.includes(word));
      return first === verb && second === undefined ? [verb] : null;
    },
  };
}
