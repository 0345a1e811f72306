import type { z } from "zod";
import type { Detail, Seat } from "../../core/play.ts";
import type { CircleId, ObstacleId } from "./board.ts";
import type * as schemas from "./schemas.ts";

export const GERMAN: Seat = 0;

/** Prisoners are numbered across all teams, and guards apart. In an action they are the words "p7" and "g3". */
export type PowId = number;
export type GuardId = number;

export type Table = z.infer<typeof schemas.table>;
export type Secret = z.infer<typeof schemas.secret>;
export type ColditzEvent = z.infer<typeof schemas.events>;
export type Phase = Table["phase"];
export type TeamView = z.infer<typeof schemas.team>;
export type Escape = z.infer<typeof schemas.escape>;
export type Means = Escape["means"][number];
export type OpenTunnel = z.infer<typeof schemas.openTunnel>;
export type Terms = z.infer<typeof schemas.terms>;
export type Offer = z.infer<typeof schemas.offer>;
export type Cells = Extract<ColditzEvent, { type: "arrested" }>["cells"];
export type PlacedBy = Extract<ColditzEvent, { type: "placed" }>["by"];
export type RecalledBy = Extract<ColditzEvent, { type: "recalled" }>["by"];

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
