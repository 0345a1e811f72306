import { z } from "zod";
import { count, seat, word } from "../fields.ts";
import type { Operation } from "../operation.ts";

export const rating = z.object({ rating: z.number(), matches: count, provisional: z.boolean() });

export const RATINGS = {
  leaderboard: {
    method: "get",
    path: "/ratings/:game",
    summary: "A game's ratings, best first. Without a `side`, each player's is that of the side which they play most",
    takes: z.object({
      game: word,
      side: z.enum(["allies", "opposing"]).optional(),
      next: z
        .string()
        .regex(/^\d{1,6}$/, "must be the `next` of an earlier page")
        .optional(),
    }),
    gives: z.object({ players: z.array(rating.extend({ name: z.string() })), next: z.string().nullable() }),
  },
  ratingChanges: {
    method: "get",
    path: "/results/:match",
    summary: "What a rated match did to its players' ratings. It is empty until a moment after the end",
    takes: z.object({ match: word }),
    gives: z.object({ changes: z.array(z.object({ seat, before: z.number(), after: z.number() })) }),
  },
} satisfies Record<string, Operation>;
