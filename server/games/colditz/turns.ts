import { APPEL, BARRACKS, GONE } from "../../../shared/games/colditz/board.ts";
import { emptyStock } from "../../../shared/games/colditz/cards.ts";
import type { Opportunity, Security } from "../../../shared/games/colditz/cards.ts";
import { GERMAN } from "../../../shared/games/colditz/view.ts";
import { houseRule } from "../../../shared/games/colditz/house-rules.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { stamp } from "../../../shared/games/versions.ts";
import { must, nth, range, remove } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { deckOf } from "../../engine/decks.ts";
import { seatsAfter } from "../../engine/order.ts";
import { lastDaringRound, lastRound, verdict } from "./ending.ts";
import type { Options } from "./options.ts";
import { inRotation } from "./placing.ts";
import { endDawdling } from "./prisoners.ts";
import { teamOf, type Pow, type State, type Team, type Turn } from "./state.ts";
import { closeAll } from "./tolls.ts";
import { checkTunnels } from "./tunnels.ts";

/** COL-2, COL-120, from two players up. */
const GUARDS = { fewer: [4, 8, 9, 10, 11], standard: [6, 12, 14, 15, 16], more: [8, 16, 18, 19, 20] };
const POWS = [8, 7, 6, 5, 4];
/** COL-9, COL-11. */
const MOST_THROWS = 3;
const LUCKY_THROWS = [3, 7, 11];

function newTeam(seat: Seat, kit: boolean, hand: Opportunity[], doOrDie: number): Team {
  return {
    seat,
    nation: null,
    kit,
    equipment: emptyStock(),
    hand,
    doOrDie,
    dared: false,
    covered: false,
    permits: false,
    draft: { give: [], want: [] },
    out: null,
  };
}

/** COL-2 to COL-6, COL-119, COL-120. */
export function setup(rulesVersion: number, options: Options, seats: number, { random }: Turn): State {
  const { opportunity, security, supply, doOrDie, openingHand } = rulings({ rulesVersion });
  const doOrDieDeck = random.shuffle([...doOrDie]);
  const size = nth(POWS, seats - 2);
  const pows = range(size * (seats - 1)).map((id): Pow => ({
    id,
    seat: Math.floor(id / size) + 1,
    at: GONE,
    left: [],
    trail: [],
    parole: null,
  }));
  inRotation(pows).forEach((pow, index) => (pow.at = nth(APPEL, index)));
  const opportunityDeck = random.shuffle(deckOf(opportunity));
  const teams = range(seats - 1).map((index) => {
    const hand = range(openingHand).map(() => must(opportunityDeck.pop()));
    return newTeam(index + 1, houseRule({ options }, "startWithKit"), hand, must(doOrDieDeck.pop()));
  });
  const guards = nth(GUARDS[houseRule({ options }, "guards")], seats - 2);
  return {
    ...stamp(rulesVersion),
    options,
    round: 1,
    active: GERMAN,
    phase: "setup",
    deployed: false,
    timeUp: false,
    teams,
    pows,
    guards: range(guards).map((id) => ({ id, at: BARRACKS, left: [], resting: false, pursues: null })),
    throws: [],
    pips: 0,
    doubles: 0,
    opened: [],
    searched: [],
    rollCall: false,
    forfeit: null,
    tunnels: { chapel: null, canteen: null, theatre: null },
    supply: { ...supply },
    opportunityDeck,
    securityDeck: random.shuffle(deckOf(security)),
    doOrDieDeck,
    security: [],
    choice: [],
    offers: [],
    escapes: [],
    arrests: 0,
    outcome: null,
  };
}

/** COL-7. */
export function beginNextTurn(state: State, turn: Turn): void {
  const order = seatsAfter(state.active, state.teams.length + 1);
  const seat = must(order.find((each) => each === GERMAN || !teamOf(state, each).out));
  if (seat !== GERMAN) teamOf(state, seat).covered = false;
  state.active = seat;
  state.phase = "throw";
  turn.emit({ type: "turnBegan", seat, round: state.round });
  // Waiting trades may go through now, so the turn that has ended cannot be taken back.
  turn.reveal();
}

export function endTurn(state: State, turn: Turn): void {
  checkTunnels(state, () => !rulings(state).tunnelWaits, turn);
  endDawdling(state, state.active, turn);
  for (const piece of [...state.pows, ...state.guards]) piece.left = [];
  closeAll(state);
  Object.assign(state, { throws: [], pips: 0, doubles: 0, searched: [], rollCall: false });
  const roundOver = state.active === GERMAN;
  state.outcome = verdict(state, roundOver && state.round >= lastRound(state));
  if (state.outcome) return;
  if (roundOver) {
    for (const guard of state.guards) guard.resting = false;
    if (++state.round === lastRound(state)) turn.emit({ type: "lastRound" });
    else if (state.round === lastDaringRound(state)) turn.emit({ type: "lastDare" });
  }
  beginNextTurn(state, turn);
}

function drawCard(state: State, seat: Seat, turn: Turn): void {
  if (seat === GERMAN && state.options.tunnelVariant) {
    state.choice = state.securityDeck.splice(-2).reverse();
    state.phase = "keep";
    return turn.whisper([seat], { type: "looked", cards: [...state.choice] }, { type: "looked" });
  }
  const take = <Card>(deck: Card[], hand: Card[]): Card => nth(hand, hand.push(must(deck.pop())) - 1);
  const card =
    seat === GERMAN ? take(state.securityDeck, state.security) : take(state.opportunityDeck, teamOf(state, seat).hand);
  turn.whisper([seat], { type: "drew", seat, card }, { type: "drew", seat });
}

/** COL-9 to COL-12. Only the last throw can earn a card, as a double is even. */
export function throwDice(state: State, turn: Turn): void {
  const seat = state.active;
  state.phase = "move";
  for (let again = true; again;) {
    const [first, second] = [turn.random.die(), turn.random.die()];
    state.throws.push([first, second]);
    state.pips += first + second;
    if (first === second) state.doubles++;
    again = first === second && state.throws.length < MOST_THROWS;
    turn.emit({ type: "threw", seat, dice: [first, second], pips: state.pips, again });
    if (LUCKY_THROWS.includes(first + second)) drawCard(state, seat, turn);
  }
}

/** COL-99. */
export function keep(state: State, card: Security, turn: Turn): void {
  remove(state.choice, card);
  state.security.push(card);
  state.securityDeck.unshift(...state.choice.splice(0));
  state.phase = "move";
  turn.whisper([GERMAN], { type: "drew", seat: GERMAN, card }, { type: "drew", seat: GERMAN });
}
