import type { z } from "zod";
import type * as schemas from "./schemas.ts";

export type HaldoEvent = z.infer<typeof schemas.events>;
export type ArrowEvent = z.infer<typeof schemas.arrow>;
export type Ending = ArrowEvent["end"];
export type Flight = Pick<ArrowEvent, "legs" | "end">;
/** One tile that an arrow enters, and what happens to the arrow there. */
export type Leg = z.infer<typeof schemas.leg>;
export type Harm = Extract<HaldoEvent, { type: "damaged" }>["by"];
export type Gait = Extract<HaldoEvent, { type: "moved" }>["gait"];
