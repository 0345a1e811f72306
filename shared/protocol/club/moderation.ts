import { z } from "zod";
import { tidy } from "../../core/text.ts";
import { count, following, line, name, nothing, seatInPath, time, versioned, word } from "../fields.ts";
import type { Operation } from "../operation.ts";
import { tableListing } from "./home.ts";

const sanctions = z.object({ muted: z.boolean(), banned: z.boolean() });
const flags = sanctions.extend({ admin: z.boolean() });
const ACT = { method: "post", spends: "acts", who: "admin", gives: nothing } as const;

export const MODERATION = {
  report: {
    method: "post",
    path: "/reports",
    spends: "reports",
    summary: "Tell the admins of a player, a match, or a message by its match and its id",
    who: "anyone",
    takes: z.object({ reason: line(500), name: name.optional(), match: word.optional(), message: word.optional() }),
    gives: nothing,
    status: 201,
  },
  block: {
    method: "put",
    path: "/me/blocks/:name",
    spends: "acts",
    summary: "Block a player: you are not paired, challenged or seated with them",
    who: "guest",
    takes: z.object({ name }),
    gives: nothing,
  },
  unblock: {
    method: "delete",
    path: "/me/blocks/:name",
    spends: "acts",
    summary: "Unblock",
    who: "guest",
    takes: z.object({ name }),
    gives: nothing,
  },
  admin: {
    method: "get",
    path: "/admin",
    summary: "What an admin looks after. `search` narrows the players",
    who: "admin",
    takes: following.extend({ search: word.optional() }),
    waitsWith: "after",
    gives: versioned.extend({
      stuckJobs: z.array(z.object({ kind: z.string(), count })).describe("Those that have failed five times or more"),
      missingSettings: z
        .array(z.enum(["PUBLIC_URL", "TRUST_PROXY"]))
        .describe("Those that a proxy in front of this process calls for"),
      players: z.array(flags.extend({ id: z.string(), name: z.string() })),
      guests: z
        .array(sanctions.extend({ id: z.string(), name: z.string() }))
        .describe("Those who are muted or banned, by the name that they last gave"),
      invitations: z.array(z.object({ id: z.string(), usesLeft: z.int(), expiresAt: time })),
      matches: z.array(tableListing).describe("Those under way, unlisted ones too"),
      reports: z.array(
        z.object({
          id: z.string(),
          at: time,
          by: z.string().nullable(),
          reason: z.string(),
          about: sanctions
            .extend({ id: z.string().nullable().describe("Null for someone who has been erased"), name: z.string() })
            .nullable(),
          match: z.string().nullable(),
          message: z.object({ id: z.string(), text: z.string() }).nullable(),
        }),
      ),
      log: z.array(
        z.object({
          at: time,
          by: z.string().nullable(),
          act: z.string(),
          player: z.string().nullable(),
          match: z.string().nullable(),
        }),
      ),
    }),
  },
  moderate: {
    ...ACT,
    method: "put",
    path: "/admin/players/:id",
    summary: "Mute, ban or promote a player, or undo that",
    takes: flags.partial().extend({ id: word }),
  },
  invite: {
    ...ACT,
    path: "/admin/invitations",
    summary: "Make a link with which people can become players. It ends with the session or token that made it",
    takes: z.object({ uses: z.int().min(1).max(1000).default(1), days: z.int().min(1).max(365).default(14) }),
    gives: z.object({ id: z.string(), link: z.string() }),
    status: 201,
  },
  uninvite: {
    ...ACT,
    method: "delete",
    path: "/admin/invitations/:id",
    summary: "Withdraw an invitation",
    takes: z.object({ id: word }),
  },
  announce: {
    ...ACT,
    method: "put",
    path: "/admin/announcement",
    summary: "Set the site's announcement, or clear it",
    takes: z.object({ text: z.string().overwrite(tidy).max(500) }),
  },
  closeReport: {
    ...ACT,
    method: "delete",
    path: "/admin/reports/:id",
    summary: "Close a report",
    takes: z.object({ id: word }),
  },
  removeMessage: {
    ...ACT,
    method: "delete",
    path: "/admin/matches/:match/chat/:message",
    summary: "Remove a message",
    takes: z.object({ match: word, message: word }),
  },
  replaceSeat: {
    ...ACT,
    path: "/admin/matches/:match/seats/:seat/replace",
    summary: "Take a seat from its holder for good. A bot plays it, or before the start it is freed",
    takes: z.object({ match: word, seat: seatInPath }),
  },
  endMatch: {
    ...ACT,
    path: "/admin/matches/:match/end",
    summary: "End a match, which is then not rated, or delete one that has not started",
    takes: z.object({ match: word }),
  },
} satisfies Record<string, Operation>;
