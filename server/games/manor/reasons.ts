import { KEYS_TO_ESCAPE } from "../../../shared/games/manor/cards.ts";
import { say } from "../../../shared/games/manor/words.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { keysIn, playerAt, type State } from "./state.ts";
import { suspected } from "./suspicion.ts";

export function reason(state: State, seat: Seat, [verb, word]: Path): Phrase {
  const deed = verb === "play" ? word : verb;
  switch (deed) {
    case "start":
    case "claim":
    case "escape":
    case "search":
    case "keep":
    case "pass":
      return say(`reason.${deed}`);
    case "steal":
      return say(suspected(state, seat, Number(word)) > 0 ? "reason.stealKey" : "reason.stealItem");
    case "discover":
    case "floorPlan":
      return say("reason.discover");
    case "barricade":
    case "planks":
      return say("reason.barricade");
    case "hex":
    case "poltergeist":
    case "coldSpot":
      return say(seat === state.active ? "reason.silence" : "reason.stop");
    case "lockbox":
    case "saltCircle":
    case "glass":
    case "spiritBoard":
      return say("reason.freeCard");
    default:
      return say(keysIn(playerAt(state, seat).hand) >= KEYS_TO_ESCAPE ? "reason.toExit" : "reason.toKey");
  }
}
