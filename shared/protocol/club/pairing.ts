import { z } from "zod";
import { addsNonce, clock, count, inText, name, nothing, seat, time, word } from "../fields.ts";
import type { Operation } from "../operation.ts";
import { listing } from "../protocol.ts";

/** Only seeks that agree in all of these are paired. */
export const seekCriteria = z.object({
  game: word,
  seats: count,
  clock: clock.default({ kind: "none" }),
  rated: z.boolean().default(false),
});
export type SeekCriteria = z.output<typeof seekCriteria>;

const own = z.object({ id: word });
const found = z.object({ match: z.string().nullable(), seat: seat.optional(), token: z.string().optional() });

export const PAIRING = {
  seek: {
    method: "post",
    path: "/seeks",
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
    summary: "Stop looking",
    who: "anyone",
    takes: own,
    gives: nothing,
  },
  fillSeek: {
    method: "post",
    path: "/seeks/:id/bots",
    summary: "Start now, unrated, with whoever else is looking and bots in the other seats",
    who: "anyone",
    takes: own,
    gives: found,
  },
  challenge: {
    method: "post",
    path: "/challenges",
    summary: "Make a match for two, sit down, and keep the other seat for a player",
    who: "player",
    takes: seekCriteria
      .omit({ seats: true })
      .extend({ name, options: z.unknown().optional(), seat: seat.max(1).default(0), addsNonce }),
    gives: z.object({ id: z.string() }),
    status: 201,
  },
  decline: {
    method: "delete",
    path: "/challenges/:match",
    summary: "Decline a challenge, which deletes its match",
    who: "player",
    takes: z.object({ match: word }),
    gives: nothing,
  },
  hall: {
    method: "get",
    path: "/hall",
    summary: "Who is here, who is looking, and the public tables. With `after`, waits up to 25 s for another `version`",
    who: "anyone",
    takes: z.object({ after: word.optional() }),
    waitsWith: "after",
    gives: z.object({
      version: z.string(),
      here: z.array(z.string()),
      seeks: z.array(seekCriteria.extend({ name: z.string(), since: time })),
      open: z.array(listing),
      playing: z.array(listing),
      own: z.string().describe("Changes when the caller's own matches or challenges do"),
    }),
  },
} satisfies Record<string, Operation>;
