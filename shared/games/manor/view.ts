import type { z } from "zod";
import type { Detail } from "../../core/play.ts";
import type { Cell, Room } from "./house.ts";
import type * as schemas from "./schemas.ts";

export type Table = z.infer<typeof schemas.table>;
export type Secret = z.infer<typeof schemas.secret>;
export type Phase = Table["phase"];
export type Lasting = z.infer<typeof schemas.lasting>;
export type Token = Table["rituals"][number];
export type PlayerView = z.infer<typeof schemas.player>;
export type Tally = PlayerView["tally"];

export interface ManorDetail extends Detail {
  /** The rooms that a pawn passes through, starting with its own. */
  route?: Cell[];
  /** A room as it would lie, and the cell that it would leave. */
  preview?: { cell: Cell; room: Room; from: Cell | null };
  /** The cells affected. */
  cells?: Cell[];
}
