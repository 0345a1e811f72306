import { z } from "zod";
import { finishedBy, time } from "./fields.ts";

export const RECORD_FORMAT = 1;

export const aim = z.object({
  goal: z.string().describe("Its words are the message `puzzle.ID` in the game's catalogue"),
  seat: z.int(),
  gain: z.int().describe("How many, for a goal that counts something, and otherwise 1"),
});
export type Aim = z.infer<typeof aim>;

const origin = z
  .object({
    match: z.string().optional(),
    step: z.int().optional(),
    lesson: z.string().optional(),
    aim: aim.optional().describe("Set for a puzzle, which ends when this is reached or the turn is over"),
    position: z.unknown().describe("The game's own state there. The new seed shuffles its piles"),
    resigned: z.array(z.int()),
  })
  .describe("Set for a match that began at a `step` of another `match`, or at a prepared position");
export type Origin = z.infer<typeof origin>;

/** A finished match, whole enough to replay. docs/records.md explains each field. */
export const recordSchema = z
  .object({
    format: z.literal(RECORD_FORMAT, "not a format that this version of Postern reads"),
    id: z.string(),
    game: z.string(),
    rulesVersion: z.int(),
    options: z.unknown(),
    origin: origin.optional(),
    createdAt: time.optional(),
    finishedAt: time.optional(),
    seats: z.array(
      z.object({
        name: z.string().nullable(),
        kind: z.string(),
        newcomers: z.array(z.object({ name: z.string(), from: z.int().describe("An index of `actions`") })).optional(),
        finishedBy: finishedBy.optional(),
        forfeited: z.literal(true).optional().describe("Ranks last, for not playing the whole match themselves"),
      }),
    ),
    seedHash: z.string(),
    seed: z.string().regex(/^([0-9a-fA-F]{2})+$/, "must be hexadecimal bytes"),
    nonces: z.array(z.string()),
    actions: z.array(z.object({ seat: z.int().nullable(), action: z.array(z.string()).readonly() })),
    dice: z.array(z.int()),
    outcome: z.object({ winners: z.array(z.int()), reason: z.string() }),
  })
  .meta({ id: "MatchRecord" });

export type MatchRecord = z.infer<typeof recordSchema>;
