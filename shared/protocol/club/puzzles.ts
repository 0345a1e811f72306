import { z } from "zod";
import { count, nothing, seatInPath, word } from "../fields.ts";
import type { Operation } from "../operation.ts";
import { guestName, ownTable } from "./daily.ts";

const difficulty = z.enum(["easy", "medium", "hard"]);
export type Difficulty = z.output<typeof difficulty>;

const outcome = z.enum(["solved", "helped", "failed"]).describe("`helped` is solved after a hint or an undo");
export type PuzzleOutcome = z.output<typeof outcome>;

const progress = z.object({
  game: z.string(),
  rating: z.number(),
  solved: count,
  total: count,
  next: z.string().describe("The puzzle that the rating picks"),
  match: z.string().nullable().describe("Set if a first try at that one is under way"),
  latest: z
    .object({ puzzle: z.string(), match: z.string(), outcome, before: z.number(), at: z.number() })
    .nullable()
    .describe("The latest first try that has ended, with the rating before it"),
});
export type PuzzleProgress = z.output<typeof progress>;

export const PUZZLES = {
  puzzles: {
    method: "get",
    path: "/puzzles",
    summary: "The puzzles that come with the games",
    who: "anyone",
    takes: z.object({
      game: word.optional(),
      next: z
        .string()
        .regex(/^\d{1,6}$/, "must be the `next` of an earlier page")
        .optional(),
    }),
    gives: z.object({
      puzzles: z.array(
        z.object({ id: z.string(), game: z.string(), difficulty, goal: z.string(), rating: z.number() }),
      ),
      next: z.string().nullable(),
    }),
  },
  puzzleProgress: {
    method: "get",
    path: "/me/puzzles",
    summary: "The caller's puzzle rating and next puzzle in each game. Someone with no cookie gets a beginner's",
    who: "anyone",
    takes: nothing,
    gives: z.object({ games: z.array(progress) }),
  },
  tryPuzzle: {
    method: "post",
    path: "/puzzles/:puzzle/attempts",
    summary: "Make a match that begins at a puzzle, and ends when its goal is reached or its turn is over",
    who: "anyone",
    spends: "puzzles",
    takes: z.object({
      puzzle: word,
      name: guestName,
      show: z.boolean().optional().describe("Set to give up, and have the solution played in the match"),
    }),
    gives: ownTable,
    status: 201,
  },
  missedWin: {
    method: "get",
    scope: "match",
    path: "/seats/:seat/missed-win",
    summary: "The last position of a lost match in which a seat could have made sure of winning in that turn",
    who: "anyone",
    spends: "searches",
    takes: z.object({ seat: seatInPath }),
    gives: z.object({ missed: z.object({ puzzle: z.string(), step: count, round: count }).nullable() }),
  },
} satisfies Record<string, Operation>;
