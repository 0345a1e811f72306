import type { CircleId, ObstacleId, Place } from "../../../shared/games/colditz/board.ts";
import { CIRCLES, ESCAPED, INNER_CELLS, OUTER_CELLS } from "../../../shared/games/colditz/board.ts";
import type {
  Card,
  Nation,
  Opportunity,
  Security,
  Stock,
  TunnelId,
  Wing,
} from "../../../shared/games/colditz/cards.ts";
import type { ColditzEvent, Escape, GuardId, Offer, OpenTunnel } from "../../../shared/games/colditz/view.ts";
import { GERMAN, type Phase, type PowId, type Terms } from "../../../shared/games/colditz/view.ts";
import type { Versioned } from "../../../shared/games/versions.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Outcome, Seat } from "../../../shared/core/play.ts";
import type { Turn as EngineTurn } from "../../engine/game.ts";
import type { Options } from "./options.ts";

export type Turn = EngineTurn<ColditzEvent>;

export interface Pow {
  id: PowId;
  seat: Seat;
  at: Place;
  /** The circles that he has left this turn (COL-17). */
  left: CircleId[];
  /** COL-33, beginning with the circle that his first step left. */
  trail: CircleId[];
  /** While COL-61 protects him, the round of his release. */
  parole: number | null;
  /** The cards that have served him this turn (COL-42). */
  served?: Stock;
}

export interface Guard {
  id: GuardId;
  at: Place;
  left: CircleId[];
  /** Lasts to the end of the current or next German turn (COL-31). */
  resting: boolean;
  pursues: PowId | null;
}

export interface Team {
  seat: Seat;
  nation: Nation | null;
  kit: boolean;
  equipment: Stock;
  /** Oldest first. */
  hand: Opportunity[];
  /** The Do or Die card that this team was dealt, whether it has been read, and who has it after a trade. */
  doOrDie: number;
  dared: boolean;
  doOrDieHolder?: Seat;
  covered: boolean;
  permits: boolean;
  draft: Terms;
  /** The round of its latest offer, which keeps a bot from nagging. No rule reads it. */
  offeredIn?: number;
  out: "died" | "resigned" | null;
}

export interface State extends Versioned {
  options: Options;
  round: number;
  active: Seat;
  phase: Phase;
  deployed: boolean;
  timeUp: boolean;
  /** Of seats 1 and up. */
  teams: Team[];
  pows: Pow[];
  guards: Guard[];
  throws: number[][];
  pips: number;
  /** Doubles not yet used for a release (COL-58). */
  doubles: number;
  opened: ObstacleId[];
  /** The Equipment played this turn (COL-42). */
  played?: Stock;
  searched: Wing[];
  /** An Appel card has opened every room to the guards. */
  rollCall: boolean;
  /** The Ally who must choose what an arrest costs him. */
  forfeit: Seat | null;
  tunnels: Record<TunnelId, OpenTunnel | null>;
  supply: Stock;
  /** The top card of a deck is its last. */
  opportunityDeck: Opportunity[];
  securityDeck: Security[];
  doOrDieDeck: number[];
  security: Security[];
  choice: Security[];
  offers: Offer[];
  escapes: Escape[];
  arrests: number;
  outcome: Outcome | null;
}

export function teamOf(state: State, seat: Seat): Team {
  return nth(state.teams, seat - 1);
}

/** The unread Do or Die cards that a seat holds, each as the team to which it was dealt. */
export function unreadCards(state: State, seat: Seat): Team[] {
  return state.teams.filter((team) => !team.dared && (team.doOrDieHolder ?? team.seat) === seat);
}

export function handOf(state: State, seat: Seat): Card[] {
  return seat === GERMAN ? state.security : teamOf(state, seat).hand;
}

/** A team's prisoners on the circles of the board. */
export function powsAbout(state: State, seat: Seat): Pow[] {
  return state.pows.filter((pow) => pow.seat === seat && pow.at >= 0);
}

export function guardsAbout(state: State): Guard[] {
  return state.guards.filter((guard) => guard.at >= 0);
}

export function inCells(pow: Pow): boolean {
  return pow.at === INNER_CELLS || pow.at === OUTER_CELLS;
}

export function score(state: State, seat: Seat): number {
  return state.pows.filter((pow) => pow.seat === seat && pow.at === ESCAPED).length;
}

export const powWord = (pow: Pow): string => `p${pow.id}`;
export const guardWord = (guard: Guard): string => `g${guard.id}`;
export const powNamed = (state: State, word = ""): Pow => nth(state.pows, Number(word.slice(1)));
export const guardNamed = (state: State, word = ""): Guard => nth(state.guards, Number(word.slice(1)));

export const FREE = 0;
export const POW = 1;
export const GUARD = 2;

/** What stands on each circle. */
export function occupancy(state: State): Uint8Array {
  const taken = new Uint8Array(CIRCLES.length);
  for (const { at } of state.pows) if (at >= 0) taken[at] = POW;
  for (const { at } of state.guards) if (at >= 0) taken[at] = GUARD;
  return taken;
}
