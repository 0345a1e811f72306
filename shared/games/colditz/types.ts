import type { Detail, Seat } from "../../core/play.ts";
import type { CircleId, ObstacleId, Place } from "./board.ts";
import type { Card, Equipment, Nation, Opportunity, Security, Stock, TunnelId, Ware, Wing } from "./cards.ts";
import type { TargetId } from "./plan.ts";

export const GERMAN: Seat = 0;

/** Prisoners are numbered across all teams, and guards apart. In an action they are the words "p7" and "g3". */
export type PowId = number;
export type GuardId = number;

export type Phase = "setup" | "throw" | "keep" | "move";
export type Cells = "inner" | "outer";
export type Means = "rope" | "wire" | "gate" | "tunnel" | "car" | "doOrDie";

export interface Escape {
  seat: Seat;
  target: TargetId;
  means: Means[];
  round: number;
}

export interface OpenTunnel {
  opener: Seat;
  /** Whether the opener has had two prisoners inside yet (COL-52). */
  manned: boolean;
}

export interface Terms {
  give: Ware[];
  want: Ware[];
}

export interface Offer extends Terms {
  from: Seat;
  to: Seat;
  /** Accepted, and held back by COL-84. */
  waiting: boolean;
}

export interface TeamView {
  seat: Seat;
  nation: Nation | null;
  kit: boolean;
  equipment: Stock;
  cards: number;
  doOrDie: boolean;
  escaped: number;
  covered: boolean;
  out: boolean;
}

export interface Table {
  round: number;
  lastRound: number;
  quota: number;
  race: boolean;
  phase: Phase;
  active: Seat;
  throws: number[][];
  pips: number;
  /** The teams of seats 1 and up. Each has the same number of entries in `pows`, in that order. */
  teams: TeamView[];
  pows: Place[];
  trails: CircleId[][];
  paroled: PowId[];
  guards: Place[];
  resting: GuardId[];
  pursuers: GuardId[];
  opened: ObstacleId[];
  searched: Wing[];
  tunnels: Record<TunnelId, OpenTunnel | null>;
  supply: Stock;
  kits: number;
  securityCards: number;
  escapes: Escape[];
  arrests: number;
  /** By seat, once the game is over (COL-102). */
  revealed: { hands: Card[][]; doOrDie: (number | null)[] } | null;
}

export interface Secret {
  hand: Card[];
  /** The two cards of the tunnel variant. */
  choice: Security[];
  draft: Terms;
  offers: Offer[];
  /** The Allies who let others count their prisoners. */
  permits: Seat[];
}

export type PlacedBy = "claim" | "appel" | "tunnel" | "errand" | "hideaway" | "double" | "release";
export type RecalledBy = "withdrawn" | "arrest" | "shot" | "diversion" | "trail";

export type ColditzEvent =
  | { type: "teamPicked"; seat: Seat; nation: Nation }
  | { type: "stationed"; guards: GuardId[]; posts: CircleId[] }
  | { type: "deployed" }
  | { type: "turnBegan"; seat: Seat; round: number }
  | { type: "threw"; seat: Seat; dice: number[]; pips: number; again: boolean }
  | { type: "drew"; seat: Seat; card?: Card }
  | { type: "looked"; cards?: Security[] }
  | { type: "discarded"; seat: Seat; card?: Card }
  | { type: "played"; seat: Seat; card: Card }
  | { type: "opened"; seat: Seat; obstacle: ObstacleId }
  | { type: "powMoved"; seat: Seat; pow: PowId; route: CircleId[] }
  | { type: "guardMoved"; guard: GuardId; route: CircleId[]; chasing: Seat | null }
  | { type: "posted"; guard: GuardId; post: CircleId }
  | { type: "recalled"; guard: GuardId; from: CircleId; by: RecalledBy }
  | { type: "placed"; pows: PowId[]; circles: CircleId[]; by: PlacedBy }
  | { type: "arrested"; seat: Seat; pow: PowId; guard: GuardId; circle: CircleId; cells: Cells; gaveUp: boolean }
  | { type: "shot"; seat: Seat; pow: PowId; guard: GuardId; circle: CircleId }
  | { type: "confiscated"; seat: Seat; item: Equipment }
  | { type: "gained"; seat: Seat; item: Equipment }
  | { type: "kitClaimed"; seat: Seat; cards: Opportunity[] }
  | { type: "tunnelOpened"; seat: Seat; tunnel: TunnelId }
  | { type: "tunnelClosed"; tunnel: TunnelId; found: boolean }
  | { type: "paroleEnded"; seat: Seat; circle: CircleId }
  | { type: "escaped"; seat: Seat; pow: PowId; target: TargetId; means: Means[]; total: number }
  | { type: "dared"; seat: Seat; pow: PowId; throws: number; distance: number }
  | { type: "dashed"; seat: Seat; pow: PowId; dice: number[]; route: CircleId[]; left: number }
  | { type: "eliminated"; seat: Seat; died: boolean }
  | { type: "lastRound" }
  | { type: "drafted" }
  | { type: "permitted"; seat: Seat; on: boolean }
  | ({ type: "offered"; from: Seat; to: Seat } & Terms)
  | { type: "offerChanged"; from: Seat; to: Seat; how: "declined" | "withdrawn" | "lapsed" | "waiting" }
  /** The parties get the whole terms, and the rest only the Equipment in them. */
  | ({ type: "traded"; from: Seat; to: Seat; hands: [number, number] } & Terms);

export interface ColditzDetail extends Detail {
  /** From the piece's own circle to where it would stop. */
  route?: CircleId[];
  /** What the route would spend Equipment on. */
  opens?: ObstacleId[];
}

/** An offer's name in an action. It spells out the terms, so nobody can accept other terms than those that they saw. */
export function offerWord({ from, give, want }: Offer): string {
  return `${from}:${give.join("+")}:${want.join("+")}`;
}
