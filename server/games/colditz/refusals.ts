import { circle, CIRCLES, OBSTACLES, type Circle } from "../../../shared/games/colditz/board.ts";
import { FACES, HAND_LIMIT, isEquipment, keysOf, type Card } from "../../../shared/games/colditz/cards.ts";
import { itemName, say, tollName } from "../../../shared/games/colditz/words.ts";
import { GERMAN } from "../../../shared/games/colditz/view.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { isDue } from "./actions.ts";
import { arrestable } from "./arrests.ts";
import { lastDaringRound } from "./ending.ts";
import { marches, reserve, survey } from "./guards.ts";
import { guardWord, handOf, inCells, powWord, teamOf, type Guard, type Pow, type State } from "./state.ts";
import { standingOpen } from "./tolls.ts";
import { offerNamed, overfills } from "./trading.ts";
import { holdsItOpen } from "./tunnels.ts";
import { walk, walkRoute, walkSteps } from "./walking.ts";

/** More than any way across the board. */
const ENDLESS = 200;

function whyNotWalk(state: State, pow: Pow, to: Circle): Phrase {
  if (state.pows.some(({ at }) => at === to.id)) return say("why.taken");
  if (pow.left.includes(to.id)) return say("why.doubleBack");
  if (to.lit) return say("why.searchlight");
  if (to.kind === "target" && !teamOf(state, pow.seat).kit) return say("why.noKit");
  if (to.tunnel && !state.tunnels[to.tunnel]) return say("why.tunnelShut");
  if (holdsItOpen(state, pow) && to.zone !== null && to.zone !== "inner" && rulings(state).tunnelWaits) {
    return say("why.crew");
  }
  const free = walkSteps(walk(state, pow, ENDLESS), to.id);
  if (free > 0) return say("why.far", { steps: free, pips: state.pips });
  const way = walk(state, pow, ENDLESS, keysOf(OBSTACLES));
  if (walkSteps(way, to.id) < 0) return say("why.blocked");
  const route = walkRoute(way, to.id);
  const tolls = route.slice(1).flatMap((next, index) => {
    const obstacle = circle(nth(route, index)).links.find((link) => link.to === next)?.obstacle;
    return obstacle && !standingOpen(state).includes(obstacle) ? tollName(obstacle) : [];
  });
  return say("why.needs", { steps: route.length - 1, tolls });
}

function whyNotMarch(state: State, guard: Guard, to: Circle): Phrase {
  const march = marches(state, guard, ENDLESS).find(({ at }) => at === to.id);
  if (march) return say("why.far", { steps: march.steps, pips: state.pips });
  if (["appel", "safe", "tunnel", "target"].includes(to.kind)) return say("why.offLimits");
  const pow = state.pows.find(({ at }) => at === to.id);
  if (pow && !arrestable(state, pow)) return say(pow.parole === null ? "why.innocent" : "why.parole");
  if (to.kind === "room") return say("why.room");
  if (state.guards.some(({ at }) => at === to.id)) return say("why.taken");
  if (guard.left.includes(to.id)) return say("why.doubleBack");
  if (!pow && (to.kind !== "plain" || survey(state).chokes.has(to.id))) return say("why.inTheWay");
  return say(guard.pursues !== null || to.zone === "outside" ? "why.trail" : "why.blocked");
}

function whyNotMove(state: State, seat: Seat, [word, where]: Path): Phrase {
  const guard = state.guards.find((each) => seat === GERMAN && guardWord(each) === word);
  const pow = state.pows.find((each) => each.seat === seat && powWord(each) === word);
  const to = CIRCLES.find(({ id }) => String(id) === where);
  if (!guard && !pow) return say("why.notYours");
  if (pow && inCells(pow)) return say("why.solitary");
  if (state.pips === 0) return say("why.noPips");
  if (guard && guard.at < 0) return say(guard.resting ? "why.resting" : "why.barracks");
  if (to && guard) return whyNotMarch(state, guard, to);
  return to && pow && pow.at >= 0 ? whyNotWalk(state, pow, to) : say("why.blocked");
}

function whyNotInTurn(state: State, seat: Seat, [verb, first = "", ...rest]: Path): Phrase | null {
  switch (verb) {
    case "move":
      return whyNotMove(state, seat, [first, ...rest]);
    case "post":
      return seat !== GERMAN
        ? null
        : say(state.pips === 0 ? "why.noPips" : reserve(state) ? "why.post" : "why.noReserve");
    case "end":
      return handOf(state, seat).length > HAND_LIMIT ? say("why.handLimit") : null;
    case "claim":
      if (!isEquipment(first)) return null;
      return say(state.supply[first] === 0 ? "why.supply" : "why.claim", { item: itemName(first) });
    case "kit":
      return seat === GERMAN ? null : say(teamOf(state, seat).kit ? "why.oneKit" : "why.kit");
    case "release":
      return say("why.solitary");
    case "play":
      if (!handOf(state, seat).includes(first as Card)) return say("why.notHeld");
      return say(FACES[first as Card].kind === "parts" ? "why.kit" : "why.noEffect");
    default:
      return null;
  }
}

function whyNotDare(state: State): Phrase {
  if (state.options.noDoOrDie) return say("why.noDare");
  if (state.round <= lastDaringRound(state)) return say("why.dare");
  return say("why.dareClosed", { rounds: rulings(state).roundsWithoutDaring });
}

export function whyNot(state: State, seat: Seat, path: Path): Phrase | null {
  const [verb, first] = path;
  if (verb === "accept") {
    const offer = offerNamed(state, seat, first);
    if (!offer || offer.waiting) return say("why.noOffer");
    return say(overfills(state, offer) ? "why.overfills" : "why.notHeld");
  }
  if (verb === "offer" && seat !== GERMAN) {
    const { give, want } = teamOf(state, seat).draft;
    return say(give.length + want.length === 0 ? "why.emptyDraft" : "why.oneOffer");
  }
  if (!isDue(state, seat)) return say("why.notYourTurn");
  if (state.phase === "setup" || state.phase === "keep" || state.forfeit !== null) return null;
  if (verb === "do-or-die") return whyNotDare(state);
  return state.phase === "throw" ? say("why.throwFirst") : whyNotInTurn(state, seat, path);
}
