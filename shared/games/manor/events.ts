import type { z } from "zod";
import type * as schemas from "./schemas.ts";

export type ManorEvent = z.infer<typeof schemas.events>;
export type Hop = z.infer<typeof schemas.hop>;
export type StopReason = Extract<ManorEvent, { type: "stopped" }>["why"];
