import { z } from "zod";
import { count } from "./fields.ts";
import type { MatchInfo, Numbered, ReplayFrame, ReplayView, SeatInfo } from "./protocol.ts";

// The delayed view of a broadcast. "Aired" is what it has shown so far.

const chances = z.array(z.array(z.number())).describe("By step, each seat's chance of winning");

export const aired = z.object({
  step: count.nullable().describe("As in a replay. All is null until the start is as old as the delay"),
  table: z.unknown(),
  secrets: z.array(z.unknown()).nullable().describe("By seat"),
  chances: chances.nullable(),
});

/** What the `changes` of a broadcast build. */
export interface AiredView extends ReplayView {
  info: Pick<MatchInfo, "status" | "round" | "due" | "outcome" | "result">;
  seats: Pick<SeatInfo, "resigned" | "forfeited" | "standIn" | "deadline" | "runsFrom" | "bankMs">[];
}

/** What a spectator's socket is sent of a broadcast: the `whole` view when it joins, and then each change. One that joins after the end may be sent null. */
export interface AiredNews extends Pick<ReplayFrame, "step" | "changes"> {
  whole: boolean;
  /** The spectators' latest event by then. */
  seq: number;
  events: Numbered[];
  /** Those of the steps that are new. */
  chances: z.output<typeof chances>;
  /** How much later it is shown than it happened. */
  lagMs: number;
}
