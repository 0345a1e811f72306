import { z } from "zod";
import { botPace, count, name, path, seat, time, word } from "../fields.ts";
import type { Operation } from "../operation.ts";
import { phrase } from "../protocol.ts";

const date = z.iso.date("must be a day, as YYYY-MM-DD");
const ofADay = z.object({ date: date.optional().describe("Today in UTC, unless it is given") });
const next = z
  .string()
  .regex(/^\d{1,6}$/, "must be the `next` of an earlier page")
  .optional();

/** The answer of an operation that seats its caller against bots. */
export const ownTable = z.object({ id: z.string(), seat, token: z.string() });
export const guestName = name.optional().describe("A guest's. A player needs none");

const score = z.object({
  won: z.boolean(),
  rounds: count,
  playedOut: z.boolean().describe("False if it was resigned, or ended by an admin"),
});
export type DailyScore = z.output<typeof score>;

const standing = score.extend({
  name: z.string(),
  player: z.boolean().describe("Whether the name is a player's, and not a guest's"),
  you: z.boolean(),
});
export type DailyStanding = z.output<typeof standing>;

const move = z.object({ round: count, step: count.describe("Of the replay, before the move"), action: path, phrase });
export type DailyMove = z.output<typeof move>;

const line = standing.extend({
  match: z.string(),
  names: z.array(z.string()).describe("By seat"),
  moves: z.array(move).describe("The player's own, without those that were taken back"),
  partsAt: count.nullable().describe("The index of the first move that differs from the first line's, if one does"),
});
export type DailyLine = z.output<typeof line>;

const day = z.object({
  date: z.string(),
  endsAt: time,
  sealed: z.boolean().describe("True until an hour after `endsAt`, when the day's matches and lines open to all"),
  games: z.array(
    z.object({
      game: z.string(),
      played: z.boolean().describe("Whether the caller has begun it"),
      match: z.string().nullable(),
      score: score.nullable().describe("Null until the caller's try has ended"),
    }),
  ),
  streak: count.describe("The days in a row, up to today or yesterday, on which the caller played a deal to its end"),
});
export type DailyDay = z.output<typeof day>;

export const DAILY = {
  daily: {
    method: "get",
    path: "/daily",
    summary: "A day's deals, and how the caller has done in them",
    who: "anyone",
    takes: ofADay,
    gives: day,
  },
  playDaily: {
    method: "post",
    path: "/daily/:game",
    summary: "Begin today's deal, or get the try that you have begun. An earlier day's is played for fun",
    who: "anyone",
    spends: "matches",
    takes: ofADay.extend({ game: word, name: guestName, botPaceMs: botPace.optional() }),
    gives: ownTable.extend({
      token: z.string().nullable().describe("Null if you began with another session or token. Your own opens the seat"),
    }),
    status: 201,
  },
  dailyStandings: {
    method: "get",
    path: "/daily/:game/standings",
    summary: "The first tries that have ended: won, lost and then resigned, each by fewer rounds",
    who: "anyone",
    takes: ofADay.extend({ game: word, next }),
    gives: z.object({
      players: z.array(
        standing.extend({
          place: count.nullable().describe("Equal scores share one. Null if the try ended after the seal lifted"),
        }),
      ),
      total: count,
      place: count.nullable().describe("The caller's"),
      next: z.string().nullable(),
    }),
  },
  dailyLines: {
    method: "get",
    path: "/daily/:game/lines",
    summary:
      "How each player went about a deal that is no longer sealed. Every page begins with your line, or else the best",
    who: "anyone",
    spends: "searches",
    takes: z.object({ game: word, date, next }),
    gives: z.object({ lines: z.array(line), next: z.string().nullable() }),
  },
} satisfies Record<string, Operation>;
