import { z } from "zod";
import { count, following, name, seat, time, versioned, word } from "../fields.ts";
import { nextPage } from "../lobby.ts";
import type { Operation } from "../operation.ts";
import { listing, result } from "../protocol.ts";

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
    summary: "A match's result, and what it did to ratings. Until the match ends, `seats` and `changes` are empty",
    takes: following.extend({ match: word }),
    waitsWith: "after",
    gives: versioned.extend({
      ...result.shape,
      changes: z.array(z.object({ seat, before: z.number(), after: z.number() })),
    }),
  },
  profile: {
    method: "get",
    path: "/players/:name",
    summary: "A player's ratings, results and matches, newest first",
    who: "anyone",
    takes: z.object({ name, next: nextPage.optional() }),
    gives: z.object({
      name: z.string(),
      ratings: z.record(z.string(), rating.extend({ sides: z.record(z.string(), rating).optional() })),
      graphs: z
        .record(z.string(), z.array(z.object({ at: time, rating: z.number() })))
        .describe("By game, or game/side"),
      results: z.record(z.string(), z.object({ played: count, won: count, streak: count, bestStreak: count })),
      headToHead: z.array(z.object({ name: z.string(), played: count, ahead: count, behind: count })),
      matches: z.array(listing.extend({ seat })),
      next: z.string().nullable(),
    }),
  },
} satisfies Record<string, Operation>;
