import { circle } from "../../../../shared/games/colditz/board.ts";
import { FACES, type Card } from "../../../../shared/games/colditz/cards.ts";
import { cardText, say } from "../../../../shared/games/colditz/words.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import type { Path } from "../../../../shared/core/offers.ts";
import type { Phrase } from "../../../../shared/core/phrase.ts";
import type { Seat } from "../../../../shared/core/play.ts";
import { arrestable } from "../arrests.ts";
import { powNamed, teamOf, type State } from "../state.ts";
import { exposed } from "./dash.ts";

/** The warnings that are the known price of a sound plan. */
export const PRICES = ["warn.spend", "warn.dare", "warn.tunnel", "warn.giveUp", "warn.pips"];

function guardReason(state: State, to: number): Phrase {
  if (state.pows.some(({ at }) => at === to)) return say("reason.arrest");
  const running = state.pows.some((pow) => arrestable(state, pow) && exposed(pow.at));
  return say(running ? "reason.chase" : "reason.watch");
}

function prisonerReason(state: State, word: string | undefined, to: number): Phrase {
  const pow = powNamed(state, word);
  if (state.guards.some(({ at }) => at === to)) return say("reason.decoy");
  if (pow.parole !== null) return say("reason.home");
  if (exposed(to)) return say("reason.run");
  if (circle(to).kind === "appel") return say("reason.shelter");
  return say(teamOf(state, pow.seat).kit ? "reason.prepare" : "reason.parts");
}

export function reason(state: State, seat: Seat, [verb, first, second]: Path): Phrase {
  switch (verb) {
    case "move":
      return seat === GERMAN ? guardReason(state, Number(second)) : prisonerReason(state, first, Number(second));
    case "post":
      return guardReason(state, Number(first));
    case "play":
      return FACES[first as Card].kind === "tunnel" ? say("reason.tunnel") : cardText(first as Card, state);
    case "discard":
    case "forfeit":
      return say("reason.least");
    case "draft":
    case "offer":
    case "accept":
      return say("reason.trade");
    case "end":
      return say(state.pips > 0 ? "reason.wait" : "reason.spent");
    case "retract":
      return say("reason.retract");
    case "withdraw":
      return say("reason.watch");
    case "kit":
    case "claim":
    case "release":
    case "keep":
    case "decline":
    case "do-or-die":
      return say(`reason.${verb}`);
    default:
      return say("reason.next");
  }
}
