import { z } from "zod";
import { count, following, seat, status, time, versioned } from "../fields.ts";
import type { Operation } from "../operation.ts";
import { lastAct, listing } from "../protocol.ts";
import { holiday } from "./holidays.ts";
import { channelKind } from "./notices.ts";
import { challenge, seekCriteria } from "./pairing.ts";

/** For lists that do not change with each turn. */
export const tableListing = listing.omit({ due: true });
export type TableListing = z.output<typeof tableListing>;

const ownMatch = tableListing.extend({
  seat,
  due: z.boolean(),
  deadline: time.nullable(),
  last: lastAct.extend({ seat }).nullable().describe("The latest turn, or other act, that everybody saw"),
  unread: count.describe("Chat messages"),
  tournamentTitle: z.string().nullable(),
});

export const me = z
  .object({
    name: z.string().nullable().describe("Null for a guest"),
    admin: z.boolean(),
    matches: z
      .array(ownMatch)
      .describe("Those that wait for you, the nearest deadline first; the other unfinished ones; the latest finished"),
    hosting: z.array(listing).describe("Matches that you set up, and have no seat in"),
    seeks: z.array(seekCriteria.extend({ id: z.string().describe("Names the seek to you, and to nobody else") })),
    challenges: z.array(challenge).describe("The open ones to you"),
    challengesSent: z.array(challenge).describe("The open ones from you"),
    tournaments: z
      .array(
        z.object({
          id: z.string(),
          title: z.string(),
          status,
          checkedIn: z.boolean(),
          checkInFrom: time,
          startAt: time.nullable(),
        }),
      )
      .describe("The unfinished ones that you have joined"),
    holiday,
    failingChannels: z.array(channelKind).describe("Where your last notice could not be delivered"),
    blocks: z.array(z.string()),
  })
  .meta({ id: "Me" });
export type Me = z.output<typeof me>;

const FOLLOWED = { method: "get", takes: following, waitsWith: "after" } as const;

export const HOME = {
  site: {
    ...FOLLOWED,
    path: "/site",
    summary: "What a page needs first: the site, and who is visiting",
    who: "anyone",
    open: true,
    gives: versioned.extend({
      name: z.string(),
      access: z.enum(["open", "members"]),
      announcement: z.string(),
      email: z.boolean().describe("Whether notices can go by email"),
      // `nullable` on a named schema is documented as one that refuses null.
      you: z.union([me, z.null()]),
    }),
  },
  me: {
    ...FOLLOWED,
    path: "/me",
    summary: "The player, their matches, and whatever else waits for them",
    who: "player",
    gives: versioned.extend(me.shape),
  },
  hall: {
    ...FOLLOWED,
    path: "/hall",
    summary: "Who is here, who is looking, and the public tables. It is the same for everybody",
    who: "anyone",
    gives: versioned.extend({
      here: z.array(z.string()),
      seeks: z.array(seekCriteria.extend({ name: z.string(), since: time })),
      open: z.array(tableListing),
      playing: z.array(tableListing),
    }),
  },
} satisfies Record<string, Operation>;
