import type { z } from "zod";
import type { Detail } from "../../core/play.ts";
import type { SquareId } from "./castle.ts";
import type * as schemas from "./schemas.ts";

export type Table = z.infer<typeof schemas.table>;
export type Secret = z.infer<typeof schemas.secret>;
export type StormEvent = z.infer<typeof schemas.events>;
export type Step = Table["step"];
export type Beat = z.infer<typeof schemas.beat>;
export type Ledger = Table["ledger"];

export interface StormDetail extends Detail {
  route?: SquareId[];
}
