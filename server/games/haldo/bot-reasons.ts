import { say } from "../../../shared/games/haldo/words.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { partsOf } from "./actions.ts";
import type { State } from "./state.ts";

export function reason(state: State, action: Path): Phrase {
  const [verb] = partsOf(action);
  switch (verb) {
    case "cottage":
    case "keeper":
    case "burn":
    case "chomp":
    case "hide":
      return say(`reason.${verb}`);
    case "play":
    case "discard":
      return say("reason.card");
    case "end":
      return say(state.now.ap > 0 ? "reason.stay" : "reason.spent");
    default:
      return say("reason.plan");
  }
}
