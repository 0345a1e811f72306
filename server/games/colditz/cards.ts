import { CAR, circle, circlesWhere, GONE, type CircleId } from "../../../shared/games/colditz/board.ts";
import { BONUS_PIPS, FACES, type Card, type Equipment, type Wing } from "../../../shared/games/colditz/cards.ts";
import type { Opportunity, Security } from "../../../shared/games/colditz/cards.ts";
import { ROOMS } from "../../../shared/games/colditz/plan.ts";
import { GERMAN, type Cells } from "../../../shared/games/colditz/view.ts";
import { must, remove } from "../../../shared/core/lists.ts";
import { LEAF, oneOf, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { arrestable, confiscate, held } from "./arrests.ts";
import { gain } from "./claims.ts";
import { rangeFrom, stepsAt } from "../../../shared/games/colditz/distances.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { lift, place, placeInAppel, recall, releasable, release } from "./placing.ts";
import { escape } from "./prisoners.ts";
import { FREE, guardNamed, guardsAbout, guardWord, handOf, occupancy, powNamed, powsAbout } from "./state.ts";
import { powWord, teamOf, type Guard, type Pow, type State, type Turn } from "./state.ts";
import { closeTunnel } from "./tunnels.ts";

/** COL-80. */
const RIFLE_RANGE = 5;
export const NOOKS = circlesWhere(({ area }) => area === "nook");

export function wingCircles(wing: Wing): CircleId[] {
  return circlesWhere(({ room }) => room !== null && ROOMS[room].wing === wing);
}

export function innerPows(state: State, seat: Seat): Pow[] {
  return powsAbout(state, seat).filter(({ at }) => circle(at).zone === "inner");
}

/** COL-50, COL-73, COL-75. */
export function calledToAppel(state: State): Pow[] {
  return state.pows.filter(({ at, seat }) => {
    if (at < 0 || teamOf(state, seat).covered) return false;
    const { zone, kind } = circle(at);
    if (zone === "outside") return rulings(state).appelReachesOutside;
    return zone !== null && kind !== "appel" && kind !== "safe";
  });
}

/** COL-80: the guards who could shoot him. */
export function marksmen(state: State, pow: Pow): Guard[] {
  if (!arrestable(state, pow) || circle(pow.at).zone === "inner" || teamOf(state, pow.seat).covered) return [];
  const range = rangeFrom(pow.at);
  return guardsAbout(state).filter(({ at }) => stepsAt(range, at) <= RIFLE_RANGE);
}

function placements(state: State, seat: Seat, circles: CircleId[]): Offers | null {
  const taken = occupancy(state);
  const free = oneOf(circles.filter((id) => taken[id] === FREE));
  return oneOf(innerPows(state, seat).map(powWord), () => free);
}

/** The words that follow a card's name when it is played, or null when it has no legal effect (COL-64). */
export function cardOffers(state: State, seat: Seat, card: Card): Offers | null {
  const face = FACES[card];
  const when = (playable: boolean): Offers | null => (playable ? LEAF : null);
  switch (face.kind) {
    case "release":
      return oneOf(releasable(state, seat));
    case "parts":
      return null;
    case "contraband":
      return when(state.supply[face.item] > 0);
    case "tunnel":
      return when(!state.tunnels[face.tunnel]);
    case "errand":
      return placements(state, seat, wingCircles(face.wing));
    case "hideaway":
      return placements(state, seat, NOOKS);
    case "diversion":
      return oneOf(guardsAbout(state).flatMap((guard) => (guard.pursues === null ? guardWord(guard) : [])));
    case "cover":
      return when(!teamOf(state, seat).covered);
    case "car":
      return when(teamOf(state, seat).kit && powsAbout(state, seat).some(({ at }) => at === CAR));
    case "found":
      return when(state.tunnels[face.tunnel] !== null);
    case "shakedown":
      return oneOf(
        state.teams.map((team) => team.seat),
        (victim) => oneOf(held(state, victim)),
      );
    case "shoot":
      return oneOf(state.pows.map(powWord), (word) => oneOf(marksmen(state, powNamed(state, word)).map(guardWord)));
    case "search":
      return when(!rulings(state).searchOnlyClosedRooms || !(state.rollCall || state.searched.includes(face.wing)));
    case "sprint":
    case "alarm":
    case "appel":
      return LEAF;
  }
}

/** COL-39, COL-67: the cards that a Contraband would take from the supply. */
export function contrabandYield(state: State, item: Equipment): number {
  return Math.min(state.supply[item], item === "rope" ? rulings(state).contrabandRopes : 1);
}

/** COL-14. */
function putUnder(state: State, seat: Seat, card: Card): void {
  remove(handOf(state, seat), card);
  if (seat === GERMAN) state.securityDeck.unshift(card as Security);
  else state.opportunityDeck.unshift(card as Opportunity);
}

export function discard(state: State, seat: Seat, card: Card, turn: Turn): void {
  putUnder(state, seat, card);
  turn.whisper([seat], { type: "discarded", seat, card }, { type: "discarded", seat });
}

function shoot(state: State, pow: Pow, guard: Guard, turn: Turn): void {
  turn.emit({ type: "shot", seat: pow.seat, pow: pow.id, guard: guard.id, circle: pow.at });
  recall(state, guard, "shot", turn);
  lift(state, pow, GONE, turn);
}

/** COL-65 to COL-80. */
export function playCard(state: State, seat: Seat, card: Card, [first, second]: Path, turn: Turn): void {
  const face = FACES[card];
  putUnder(state, seat, card);
  turn.emit({ type: "played", seat, card });
  switch (face.kind) {
    case "release":
      return release(state, seat, first as Cells, "release", turn);
    case "parts":
      throw new Error("Kit Parts are handed in with a claim");
    case "contraband":
      for (let cards = contrabandYield(state, face.item); cards > 0; cards--) gain(state, seat, face.item, turn);
      return;
    case "tunnel":
      state.tunnels[face.tunnel] = { opener: seat, manned: false };
      return turn.emit({ type: "tunnelOpened", seat, tunnel: face.tunnel });
    case "errand":
    case "hideaway":
      return place(state, [powNamed(state, first)], [Number(second)], face.kind, turn);
    case "sprint":
      state.pips += rulings(state).sprintPips;
      return;
    case "alarm":
      state.pips += BONUS_PIPS;
      return;
    case "diversion":
      return recall(state, guardNamed(state, first), "diversion", turn);
    case "cover":
      teamOf(state, seat).covered = true;
      return;
    case "car":
      return escape(state, must(state.pows.find(({ at }) => at === CAR)), "townRoad", ["car"], turn);
    case "appel":
      state.rollCall = true;
      return placeInAppel(state, calledToAppel(state), "appel", turn);
    case "search":
      state.searched.push(face.wing);
      return;
    case "found":
      return closeTunnel(state, face.tunnel, true, turn);
    case "shakedown":
      return confiscate(state, Number(first), second as Equipment, turn);
    case "shoot":
      return shoot(state, powNamed(state, first), guardNamed(state, second), turn);
  }
}
