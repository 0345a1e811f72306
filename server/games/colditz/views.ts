import { isOpportunity, KITS, type Opportunity } from "../../../shared/games/colditz/cards.ts";
import { GERMAN, type Offer, type Secret, type Table, type TeamView } from "../../../shared/games/colditz/view.ts";
import { must } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Random } from "../../../shared/core/random.ts";
import { forgetOrder } from "../../engine/decks.ts";
import { isRace, lastRound } from "./ending.ts";
import { handOf, score, teamOf, unreadCards, type State, type Team } from "./state.ts";
import { without } from "./wares.ts";

const idsOf = (pieces: { id: number }[]): number[] => pieces.map(({ id }) => id);

function teamView(state: State, { seat, nation, kit, equipment, hand, covered, out }: Team): TeamView {
  return {
    seat,
    nation,
    kit,
    equipment: { ...equipment },
    cards: hand.length,
    doOrDie: !out && unreadCards(state, seat).length > 0,
    escaped: score(state, seat),
    covered,
    out: out !== null,
  };
}

/** COL-101, COL-102. */
export function table(state: State, sealed: boolean = false): Table {
  const { chapel, canteen, theatre } = state.tunnels;
  return {
    round: state.round,
    lastRound: Number.isFinite(lastRound(state)) ? lastRound(state) : 0,
    quota: state.options.quota,
    race: isRace(state),
    phase: state.phase,
    active: state.active,
    throws: state.throws.map((dice) => [...dice]),
    pips: state.pips,
    teams: state.teams.map((team) => teamView(state, team)),
    pows: state.pows.map(({ at }) => at),
    trails: state.pows.map(({ trail }) => [...trail]),
    paroled: idsOf(state.pows.filter(({ parole }) => parole !== null)),
    guards: state.guards.map(({ at }) => at),
    resting: idsOf(state.guards.filter(({ resting }) => resting)),
    pursuers: idsOf(state.guards.filter(({ pursues }) => pursues !== null)),
    opened: [...state.opened],
    searched: [...state.searched],
    tunnels: {
      chapel: chapel && { ...chapel },
      canteen: canteen && { ...canteen },
      theatre: theatre && { ...theatre },
    },
    supply: { ...state.supply },
    kits: KITS - state.teams.filter(({ kit }) => kit).length,
    securityCards: state.security.length,
    escapes: state.escapes.map((escape) => ({ ...escape, means: [...escape.means] })),
    arrests: state.arrests,
    revealed:
      state.outcome && !sealed
        ? {
            hands: [[...state.security], ...state.teams.map(({ hand }) => [...hand])],
            doOrDie: [null, ...state.teams.map(({ doOrDie }) => doOrDie)],
          }
        : null,
  };
}

function offersKnownTo(state: State, seat: Seat): Offer[] {
  return state.offers
    .filter(({ from, to }) => from === seat || to === seat)
    .map(({ from, to, give, want, waiting }) => ({ from, to, give: [...give], want: [...want], waiting }));
}

export function secret(state: State, seat: Seat): Secret {
  const hand = [...handOf(state, seat)];
  if (seat === GERMAN)
    return { hand, choice: [...state.choice], draft: { give: [], want: [] }, offers: [], permits: [] };
  const { give, want } = teamOf(state, seat).draft;
  return {
    hand,
    choice: [],
    draft: { give: [...give], want: [...want] },
    offers: offersKnownTo(state, seat),
    permits: state.teams.flatMap((team) => (team.permits ? team.seat : [])),
  };
}

/** Deals other Allies' hands afresh, leaving in them the cards that they are offering to this seat. */
function redealOpportunity(world: State, seat: Seat, random: Random): void {
  const others = world.teams.filter((team) => team.seat !== seat);
  const shown = (team: Team): Opportunity[] =>
    world.offers.flatMap(({ from, give }) => (from === team.seat ? give.filter(isOpportunity) : []));
  const unseen = others.flatMap((team) => without(team.hand, shown(team)));
  world.opportunityDeck = forgetOrder([...world.opportunityDeck, ...unseen], random);
  for (const team of others) {
    team.hand = [...shown(team), ...world.opportunityDeck.splice(0, team.hand.length - shown(team).length)];
    team.draft = { give: [], want: [] };
    delete team.offeredIn;
    if (seat === GERMAN) team.permits = false;
  }
}

export function imagine(state: State, seat: Seat, random: Random): State {
  const world = JSON.parse(JSON.stringify(state)) as State;
  world.offers = offersKnownTo(state, seat);
  redealOpportunity(world, seat, random);

  const unseen = seat === GERMAN ? [] : [world.security, world.choice];
  world.securityDeck = forgetOrder([...world.securityDeck, ...unseen.flat()], random);
  for (const cards of unseen) cards.splice(0, cards.length, ...world.securityDeck.splice(0, cards.length));

  redealDoOrDie(world, random);
  return world;
}

/** Not even its holder has read one. */
function redealDoOrDie(state: State, random: Random): void {
  const unread = state.teams.filter(({ dared }) => !dared);
  state.doOrDieDeck = forgetOrder([...state.doOrDieDeck, ...unread.map(({ doOrDie }) => doOrDie)], random);
  for (const team of unread) team.doOrDie = must(state.doOrDieDeck.pop());
}

export function reshuffle(state: State, random: Random): void {
  state.opportunityDeck = forgetOrder(state.opportunityDeck, random);
  state.securityDeck = forgetOrder(state.securityDeck, random);
  redealDoOrDie(state, random);
}
