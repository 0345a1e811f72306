import { z } from "zod";
import type { Detail } from "../../core/play.ts";
import { count, seat, visibility } from "../fields.ts";
import { madeMatch, newMatch } from "../lobby.ts";
import type { Operation } from "../operation.ts";
import { phrase } from "../protocol.ts";

const action = z.array(z.string()).readonly();
const detail: z.ZodType<Detail> = z.looseObject({ phrase });

const moment = z.object({
  step: count.describe("The position in which the choice was made"),
  seat,
  played: action,
  better: action,
  loss: z.number().describe("Of the seat's chance, as far as the seat could know"),
  details: z.object({ played: detail, better: detail }).describe("The two actions, as `describe` gives them"),
});
export type Moment = z.output<typeof moment>;

const review = z.object({
  steps: z.array(z.object({ step: count, chances: z.array(z.number()).describe("Each seat's chance of winning") })),
  seats: z
    .array(z.object({ start: z.number(), luck: z.number(), choices: z.number(), rivals: z.number(), result: count }))
    .describe("start + luck + choices + rivals = result, which is 1 for a winner and otherwise 0"),
  moments: z.array(moment).describe("Up to three choices that clearly lost something, the costliest first"),
});
export type Review = z.output<typeof review>;

export const REVIEW = {
  review: {
    method: "get",
    path: "/matches/:id/review" as const,
    summary: "A finished match's chances, luck and choices. The first request starts the work",
    takes: z.looseObject({}),
    gives: review,
    meanwhile: z.object({ progress: z.number().describe("From 0 to 1") }),
  },
  fork: {
    method: "post",
    path: "/matches/:id/fork" as const,
    summary: "Make an unrated match that begins at a step of a finished one, with its game, rules and options",
    takes: newMatch.omit({ game: true, options: true }).extend({
      step: count,
      visibility: visibility.optional().describe("The finished match's, unless it is given"),
      rated: z.literal(false, "a match that begins in the middle cannot be rated").optional(),
    }),
    gives: madeMatch,
    status: 201,
  },
} satisfies Record<string, Operation>;
