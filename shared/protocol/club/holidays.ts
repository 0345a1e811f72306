import { z } from "zod";
import { count, time } from "../fields.ts";
import type { Operation } from "../operation.ts";

export const holiday = z.object({
  until: time.nullable().describe("Null unless you are on holiday"),
  daysLeft: count.describe("Of 30 in any 365 days. A day that is begun counts"),
});
export type Holiday = z.output<typeof holiday>;

export const HOLIDAYS = {
  setHoliday: {
    method: "put",
    path: "/me/holiday",
    spends: "acts",
    summary: "Stop your clocks by days until a time, or with null let them run again",
    who: "player",
    takes: z.object({ until: z.int().min(0).nullable() }),
    gives: holiday,
  },
} satisfies Record<string, Operation>;
