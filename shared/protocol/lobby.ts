import { z } from "zod";
import {
  botPace,
  broadcast,
  clock,
  following,
  nothing,
  seatKind,
  status,
  versioned,
  visibility,
  word,
} from "./fields.ts";
import type { Operation } from "./operation.ts";
import { gameInfo, listing } from "./protocol.ts";

export const newMatch = z.object({
  game: word,
  seats: z.array(seatKind),
  options: z.unknown().optional(),
  visibility: visibility.default("public"),
  botPaceMs: botPace.default(900),
  clock: clock.default({ kind: "none" }),
  hints: z.boolean().default(false),
  rated: z.boolean().optional().describe("Only players, one seat each, with no hints"),
  invitedOnly: z.boolean().optional().describe("Sitting down takes the answer's `invitation`"),
  playersOnly: z.boolean().optional().describe("Only signed-in players may sit or chat"),
  spectatorChat: z.boolean().optional().describe("On, unless this is false"),
  broadcast: broadcast.nullish(),
  lesson: word.optional().describe("Begins at one of the game's prepared positions, which sets the options"),
});
export type NewMatch = z.output<typeof newMatch>;

export const madeMatch = z.object({ id: z.string(), hostToken: z.string(), invitation: z.string().optional() });
export type MadeMatch = z.output<typeof madeMatch>;

/** Where a list that is newest first goes on: a time and an id. */
export const nextPage = z.string().regex(/^\d{1,15}\.[\w-]{1,64}$/, "must be the `next` of an earlier page");

const lobbyQuery = following.extend({
  status: status.optional(),
  ids: z.string().optional(),
  next: nextPage.optional(),
});
export type LobbyQuery = z.output<typeof lobbyQuery>;

/** The routes below `/api` that find and make matches. */
export const LOBBY = {
  games: {
    method: "get",
    path: "/games",
    summary: "The games on offer",
    takes: nothing,
    gives: z.object({ games: z.array(gameInfo) }),
  },
  board: {
    method: "get",
    path: "/games/:game/board",
    summary: "What never changes in a game: its map and its cards",
    takes: z.object({ game: z.string() }),
    gives: z.looseObject({}),
  },
  tool: {
    method: "post",
    path: "/games/:game/:tool",
    summary: "One of a game's calculators, which need no match",
    takes: z.looseObject({ game: z.string(), tool: z.string() }),
    gives: z.looseObject({}),
  },
  matches: {
    method: "get",
    path: "/matches",
    summary: "List matches. With `ids`, `after` waits for a change in any of them",
    waitsWith: "after",
    takes: lobbyQuery,
    gives: versioned.extend({ matches: z.array(listing), next: z.string().nullable() }),
  },
  create: {
    method: "post",
    path: "/matches",
    summary: "Make a match",
    who: "anyone",
    spends: "matches",
    takes: newMatch,
    gives: madeMatch,
    status: 201,
  },
} satisfies Record<string, Operation>;
