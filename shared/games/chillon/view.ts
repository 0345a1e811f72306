import type { z } from "zod";
import type { Detail } from "../../core/play.ts";
import type * as schemas from "./schemas.ts";

export type Table = z.infer<typeof schemas.table>;
export type Secret = z.infer<typeof schemas.secret>;
export type ChillonEvent = z.infer<typeof schemas.events>;
export type TileView = z.infer<typeof schemas.tile>;
export type TileKind = TileView["kind"];
export type Tally = z.infer<typeof schemas.tally>;
export type PrisonerView = z.infer<typeof schemas.prisoner>;
export type GuardView = z.infer<typeof schemas.guard>;
export type Moved = Extract<ChillonEvent, { type: "moved" }>["how"];

export interface ChillonDetail extends Detail {
  /** The squares of a walk, or of a rival's retreat, beginning with the one that is left. */
  route?: string[];
}
