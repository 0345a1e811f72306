import { circle, type ObstacleId } from "../../../shared/games/colditz/board.ts";
import { EQUIPMENT, HAND_LIMIT, NATIONS } from "../../../shared/games/colditz/cards.ts";
import type { Card, Equipment, Nation, Security } from "../../../shared/games/colditz/cards.ts";
import { GERMAN, type Cells } from "../../../shared/games/colditz/view.ts";
import { nth, unique } from "../../../shared/core/lists.ts";
import { LEAF, menu, oneOf, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Interrupt } from "../../engine/game.ts";
import { confiscate, held } from "./arrests.ts";
import { cardOffers, discard, innerPows, playCard } from "./cards.ts";
import { claim, claimKit, claimPairs, kitCards, kitClaims, pairNamed } from "./claims.ts";
import { alliesLeft, doOrDie, eliminate, lastDaringRound, verdict } from "./ending.ts";
import { deployment, marches, moveGuard, openPosts, postGuard, station, survey } from "./guards.ts";
import { recall, releasable, release } from "./placing.ts";
import { movePow, openable } from "./prisoners.ts";
import { guardNamed, guardsAbout, guardWord, handOf, occupancy, powNamed, powsAbout, powWord } from "./state.ts";
import { teamOf, unreadCards, type State, type Turn } from "./state.ts";
import { open } from "./tolls.ts";
import { reviewTrades, trade, tradeOffers } from "./trading.ts";
import { beginNextTurn, endTurn, keep, throwDice } from "./turns.ts";
import { reach } from "./walking.ts";

type Branches = Record<string, Offers | null | false>;

/** Teams are picked and guards deployed at the same time. After that, play waits for one seat. */
export function isDue(state: State, seat: Seat): boolean {
  if (state.phase !== "setup") return seat === (state.forfeit ?? state.active);
  return seat === GERMAN ? !state.deployed : !teamOf(state, seat).nation && !teamOf(state, seat).out;
}

export function freeNations(state: State): Nation[] {
  return NATIONS.filter((nation) => !state.teams.some((team) => team.nation === nation));
}

export function mayDare(state: State, seat: Seat): boolean {
  if (seat === GERMAN || state.round > lastDaringRound(state)) return false;
  const { kit, hand } = teamOf(state, seat);
  return kit && unreadCards(state, seat).length > 0 && hand.length <= HAND_LIMIT;
}

function setupOffers(state: State, seat: Seat): Branches {
  if (seat !== GERMAN) return { team: oneOf(freeNations(state)) };
  const { posts, enough } = deployment(state);
  return { standard: LEAF, station: oneOf(posts), ready: enough && LEAF };
}

function germanOffers(state: State): Branches {
  const view = survey(state);
  const guards = guardsAbout(state);
  return {
    move: oneOf(guards.map(guardWord), (word) =>
      oneOf(marches(state, guardNamed(state, word), state.pips, view).map(({ at }) => at)),
    ),
    post: oneOf(openPosts(state, view)),
    withdraw: oneOf(guards.filter(({ at }) => circle(at).post).map(guardWord)),
  };
}

function allyOffers(state: State, seat: Seat): Branches {
  const taken = occupancy(state);
  return {
    move: oneOf(powsAbout(state, seat).map(powWord), (word) =>
      oneOf(reach(state, powNamed(state, word), taken).keys()),
    ),
    kit: oneOf(kitClaims(state, seat)),
    claim: oneOf(EQUIPMENT, (item) => oneOf(claimPairs(state, seat, item))),
    release: state.doubles > 0 && state.pips > 0 && oneOf(releasable(state, seat)),
    open: oneOf(openable(state, seat, taken)),
  };
}

function dueOffers(state: State, seat: Seat): Branches {
  if (state.forfeit !== null) return { forfeit: oneOf(held(state, seat)) };
  const hand = handOf(state, seat);
  switch (state.phase) {
    case "setup":
      return setupOffers(state, seat);
    case "throw":
      return { throw: LEAF, "do-or-die": mayDare(state, seat) && oneOf(innerPows(state, seat).map(powWord)) };
    case "keep":
      return { keep: oneOf(state.choice) };
    case "move":
      return {
        ...(seat === GERMAN ? germanOffers(state) : allyOffers(state, seat)),
        play: oneOf(unique(hand), (card) => cardOffers(state, seat, card)),
        discard: oneOf(hand),
        end: hand.length <= HAND_LIMIT && LEAF,
      };
  }
}

export function offers(state: State, seat: Seat): Offers | null {
  return menu({ ...(isDue(state, seat) ? dueOffers(state, seat) : {}), ...tradeOffers(state, seat) });
}

function perform(state: State, seat: Seat, path: Path, turn: Turn): void {
  const [verb, first, second] = path;
  switch (verb) {
    case "team":
      teamOf(state, seat).nation = first as Nation;
      return turn.emit({ type: "teamPicked", seat, nation: first as Nation });
    case "station":
      return station(state, [Number(first)], turn);
    case "standard":
    case "ready":
      if (verb === "standard") station(state, deployment(state).standard, turn);
      state.deployed = true;
      return turn.emit({ type: "deployed" });
    case "throw":
      return throwDice(state, turn);
    case "keep":
      return keep(state, first as Security, turn);
    case "do-or-die":
      doOrDie(state, powNamed(state, first), turn);
      return endTurn(state, turn);
    case "move":
      if (seat === GERMAN) return moveGuard(state, guardNamed(state, first), Number(second), turn);
      return movePow(state, powNamed(state, first), Number(second), turn);
    case "post":
      return postGuard(state, Number(first), turn);
    case "withdraw":
      return recall(state, guardNamed(state, first), "withdrawn", turn);
    case "open":
      return open(state, seat, first as ObstacleId, turn);
    case "kit":
      return claimKit(state, seat, kitCards(first), turn);
    case "claim":
      return claim(state, seat, first as Equipment, pairNamed(state, second), turn);
    case "release":
      state.doubles--;
      state.pips--;
      return release(state, seat, first as Cells, "double", turn);
    case "play":
      return playCard(state, seat, first as Card, path.slice(2), turn);
    case "discard":
      return discard(state, seat, first as Card, turn);
    case "forfeit":
      state.forfeit = null;
      // Waiting trades may go through now.
      turn.reveal();
      return confiscate(state, seat, first as Equipment, turn);
    case "end":
      return endTurn(state, turn);
    default:
      return trade(state, seat, path, turn);
  }
}

/** What follows by itself from any change. */
function settle(state: State, turn: Turn): void {
  state.outcome ??= verdict(state, false);
  if (state.outcome) return;
  const ready = state.phase === "setup" && state.deployed && state.teams.every(({ seat }) => !isDue(state, seat));
  if (ready) beginNextTurn(state, turn);
  reviewTrades(state, turn);
}

export function apply(state: State, seat: Seat, path: Path, turn: Turn): void {
  perform(state, seat, path, turn);
  settle(state, turn);
}

/** COL-100. */
function timeOut(state: State, seat: Seat, turn: Turn): void {
  const act = (...path: string[]): void => perform(state, seat, path, turn);
  if (state.phase === "setup") return seat === GERMAN ? act("standard") : act("team", nth(freeNations(state), 0));
  if (state.forfeit === seat) act("forfeit", nth(held(state, seat), 0));
  if (state.active !== seat) return;
  if (state.phase === "throw") act("throw");
  if (state.phase === "keep") act("keep", nth(state.choice, 0));
  for (const card of handOf(state, seat).slice(HAND_LIMIT).reverse()) {
    // `discard` takes the oldest copy, and it is the newest that must go.
    handOf(state, seat).reverse();
    act("discard", card);
    handOf(state, seat).reverse();
  }
  act("end");
}

function resign(state: State, seat: Seat, turn: Turn): void {
  if (seat === GERMAN) {
    state.outcome = { winners: alliesLeft(state), reason: "resigned" };
  } else if (teamOf(state, seat).out) {
    teamOf(state, seat).out = "resigned";
  } else {
    eliminate(state, seat, "resigned", turn);
    if (state.active === seat) endTurn(state, turn);
  }
}

export function interrupt(state: State, input: Interrupt, turn: Turn): void {
  if (input.type === "timeout") timeOut(state, input.seat, turn);
  else if (input.type === "resign") resign(state, input.seat, turn);
  else {
    state.timeUp = true;
    turn.emit({ type: "lastRound" });
  }
  settle(state, turn);
}
