import { cellOf, EXIT, squareNamed, type Square } from "../../../shared/games/chillon/grid.ts";
import { houseRule } from "../../../shared/games/chillon/house-rules.ts";
import { say } from "../../../shared/games/chillon/words.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { guardDistances } from "./guards.ts";
import { chestCardsOf } from "./items.ts";
import { featureAt } from "./landing.ts";
import { Survey } from "./plans.ts";
import { keyCell } from "./routes.ts";
import type { Prisoner, State } from "./state.ts";
import { setTraps } from "./walking.ts";

function isThreatened(state: State, square: Square): boolean {
  return state.guards.some((guard) => nth(guardDistances(state, guard.cell), cellOf(square)) <= 1);
}

function walkReason(state: State, me: Prisoner, square: Square): Phrase {
  const feature = featureAt(state, square);
  if (feature === "chest" && !houseRule(state, "lockPicks")) return say("reason.chestItem");
  if (setTraps(state).includes(cellOf(square))) return say("reason.throughTrap");
  if (feature === "key" || feature === "chest") return say(`reason.${feature}`);
  if (cellOf(square) === EXIT && state.keyHolder === me.seat) return say("reason.win");
  if (feature === "exit" && chestCardsOf(me).includes("pick")) return say("reason.toLock");
  if (isThreatened(state, me.at) && !isThreatened(state, square)) return say("reason.flee");
  const survey = new Survey(state);
  const plan = survey.planFor(me);
  if (survey.costFrom(square, plan) >= survey.costFor(me)) return say("reason.wait");
  return say(plan.goal === EXIT ? "reason.toExit" : plan.goal === keyCell(state) ? "reason.toKey" : "reason.toChest");
}

export function reason(state: State, seat: Seat, [verb, word]: Path): Phrase {
  switch (verb) {
    case "walk":
      return walkReason(state, nth(state.prisoners, seat), squareNamed(word));
    case "play":
      if (word === "shifting-walls") return say("reason.lay");
      return say(word === "stash" || word === "pickpocket" ? "reason.cards" : "reason.attack");
    case "draw-card":
    case "discard":
      return say("reason.spare");
    case "draw-tile":
    case "dig":
    case "mug":
    case "pass":
    case "pick-lock":
    case "return":
    case "roll":
      return say(`reason.${verb}`);
    default:
      return say("reason.lay");
  }
}
