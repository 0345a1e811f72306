import type { z } from "zod";
import type { Detail } from "../../core/play.ts";
import type { HaldoEvent } from "./events.ts";
import type { Tile } from "./land.ts";
import type * as schemas from "./schemas.ts";

/** HAL-57: everything but the order of the decks. */
export type Table = z.infer<typeof schemas.table>;
export type Secret = z.infer<typeof schemas.secret>;
export type Phase = Table["phase"];
export type PlayerView = z.infer<typeof schemas.player>;
export type Tally = Table["tally"];

export interface HaldoDetail extends Detail {
  /** Where the action takes Trogdor, or what it affects. */
  tile?: Tile;
  /** What would then be on that tile. */
  shows?: "dragon" | "flame" | "knight" | "hammer";
}

/** The answer of `POST /api/games/haldo/volley`. */
export interface Volley {
  flights: string;
  damage: number;
  burns: string[];
  lights: string[];
  standing: string[];
  fallen: string[];
  void: number;
  events: HaldoEvent[];
}
