import { z } from "zod";
import type { Detail } from "../../core/play.ts";
import { count, following, seat, versioned, visibility } from "../fields.ts";
import { madeMatch, newMatch } from "../lobby.ts";
import type { Operation } from "../operation.ts";
import { phrase } from "../protocol.ts";

const action = z.array(z.string()).readonly();
const detail: z.ZodType<Detail> = z.looseObject({ phrase });

const lineStep = z.object({
  action,
  detail,
  reason: phrase.describe("Why the game's judgement plays it"),
  sure: z.boolean().describe("False after a roll or a draw, where it is one example of how the turn could go on"),
  view: z.object({ table: z.unknown(), secret: z.unknown() }).describe("What the seat sees before the action"),
  secretAfter: z.unknown().describe("The seat's secret after it"),
});
export type LineStep = z.output<typeof lineStep>;

const moment = z.object({
  step: count.describe("The position in which the choice was made"),
  seat,
  played: action,
  better: action,
  loss: z.number().describe("Of the seat's chance, as far as the seat could know"),
  details: z.object({ played: detail, better: detail }).describe("The two actions, as `describe` gives them"),
  line: z.array(lineStep).describe("The better action, and the rest of its turn"),
});
export type Moment = z.output<typeof moment>;

const seatReview = z.object({
  start: z.number(),
  luck: z.number(),
  choices: z.number(),
  rivals: z.number(),
  result: count,
  moments: z.array(moment).describe("Up to three of the seat's own, the costliest first"),
  movesByAnother: count.describe("Made by a stand-in or an earlier holder. They count under `rivals`"),
  outFrom: count.nullable().describe("The first step at which the seat had resigned or was out, before the end"),
});

const review = z.object({
  version: count.describe("Of the method. A review of an earlier one is worked out again"),
  steps: z.array(z.object({ step: count, chances: z.array(z.number()).describe("Each seat's chance of winning") })),
  seats: z
    .array(seatReview)
    .describe("start + luck + choices + rivals = result, which is 1 for a winner and otherwise 0"),
  moments: z.array(moment).describe("Up to three choices that clearly lost something, the costliest first"),
});
export type Review = z.output<typeof review>;

export const REVIEW = {
  review: {
    method: "get",
    scope: "match",
    path: "/review",
    summary: "A finished match's chances, luck and choices. The first request starts the work",
    takes: following,
    waitsWith: "after",
    gives: review,
    meanwhile: versioned.extend({ progress: z.number().describe("From 0 to 1") }),
  },
  fork: {
    who: "anyone",
    method: "post",
    scope: "match",
    path: "/fork",
    spends: "matches",
    summary: "Make an unrated match that begins at a step of a finished one, with its game, rules and options",
    takes: newMatch.omit({ game: true, options: true, lesson: true }).extend({
      step: count,
      visibility: visibility.optional().describe("The finished match's, unless it is given"),
      rated: z.literal(false, "a match that begins in the middle cannot be rated").optional(),
    }),
    gives: madeMatch,
    status: 201,
  },
} satisfies Record<string, Operation>;
