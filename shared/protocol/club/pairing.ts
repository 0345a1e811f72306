import { z } from "zod";
import { addsNonce, clock, count, following, inText, name, nothing, seat, time, versioned, word } from "../fields.ts";
import type { Operation } from "../operation.ts";

/** Only seeks that agree in all of these are paired. */
export const seekCriteria = z.object({
  game: word,
  seats: count,
  clock: clock.default({ kind: "none" }),
  rated: z.boolean().default(false),
});
export type SeekCriteria = z.output<typeof seekCriteria>;

export const challenge = z.object({
  match: z.string(),
  status: z.enum(["open", "accepted", "declined", "cancelled", "lapsed"]),
  game: z.string(),
  clock,
  rated: z.boolean(),
  from: z.string(),
  to: z.string(),
  seat: seat.describe("The one that is kept for `to`, who accepts by taking it"),
  expiresAt: time,
});
export type Challenge = z.output<typeof challenge>;
export type ChallengeStatus = Challenge["status"];

const own = z.object({ id: word });
const found = z.object({ match: z.string().nullable(), seat: seat.optional(), token: z.string().optional() });

export const PAIRING = {
  seek: {
    method: "post",
    path: "/seeks",
    spends: "matches",
    summary: "Look for opponents. A guest gives a `name`. The id is a secret",
    who: "anyone",
    takes: seekCriteria.extend({ name: name.optional(), addsNonce }),
    gives: z.object({ id: z.string() }),
    status: 201,
  },
  sought: {
    method: "get",
    path: "/seeks/:id",
    summary: "Whether a seek has found its match. One that is not by days ends 30 s after it was last asked about",
    who: "anyone",
    waitsWith: "wait",
    takes: own.extend({ wait: inText(count.max(20)).default(0).describe("Seconds to wait for a match") }),
    gives: found,
  },
  withdrawSeek: {
    method: "delete",
    path: "/seeks/:id",
    spends: "acts",
    summary: "Stop looking",
    who: "anyone",
    takes: own,
    gives: nothing,
  },
  fillSeek: {
    method: "post",
    path: "/seeks/:id/bots",
    spends: "acts",
    summary: "Start now, unrated, with whoever else is looking and bots in the other seats",
    who: "anyone",
    takes: own,
    gives: found,
  },
  challenge: {
    method: "post",
    path: "/challenges",
    spends: "matches",
    summary: "Make a match for two, sit down, and keep the other seat for a player",
    who: "player",
    takes: seekCriteria
      .omit({ seats: true })
      .extend({ name, options: z.unknown().optional(), seat: seat.max(1).default(0), addsNonce }),
    gives: z.object({ id: z.string() }),
    status: 201,
  },
  challenged: {
    method: "get",
    path: "/challenges/:match",
    summary: "What has become of a challenge, for either party",
    who: "player",
    takes: following.extend({ match: word }),
    waitsWith: "after",
    gives: versioned.extend(challenge.shape),
  },
  decline: {
    method: "delete",
    path: "/challenges/:match",
    spends: "acts",
    summary: "Decline a challenge, or cancel your own. That deletes its match",
    who: "player",
    takes: z.object({ match: word }),
    gives: nothing,
  },
} satisfies Record<string, Operation>;
