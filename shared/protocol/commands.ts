import { z } from "zod";
import { aired } from "./broadcast.ts";
import {
  botPace,
  channel,
  count,
  inText,
  line,
  name,
  nothing,
  path,
  remedy,
  seat,
  seatInPath,
  seatKind,
  time,
  word,
} from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { madeMatch } from "./lobby.ts";
import type { Given, Operation, Sent, Taken } from "./operation.ts";
import { commentator, markChannel, marks, noteText, shownMark } from "./planning.ts";
import { description, detailRow, numbered, phrase, replayFrame, snapshot } from "./protocol.ts";
import { recordSchema } from "./record.ts";

/** An operation on one match. Its path is below `/api/matches/:id`, and a socket can ask it too. */
export interface Command extends Operation {
  who: "anyone" | "seat" | "token";
  /** A command `changes` the live match's log, only `reads` that, or reads the `archive`, which needs no live match. */
  does: "changes" | "reads" | "archive";
}

/** Makes a change safe to send again. The `Idempotency-Key` header does the same. */
const id = word.min(1);
const nonce = word.overwrite((text) => text.toWellFormed());
const sender = word.optional().describe("A spectator's own random secret, which gives all that they send one `author`");
const repeatable = z.object({ id: id.optional() });

/** What most changes have in common. A socket gets `{}` for the snapshot, since a patch has already brought it. */
const SEAT_CHANGE = { method: "post", who: "seat", does: "changes", takes: repeatable, gives: snapshot } as const;

export const COMMANDS = {
  snapshot: {
    method: "get",
    path: "",
    summary: "The match as the caller sees it; `after` waits for a later seq",
    who: "anyone",
    does: "reads",
    takes: z.object({ after: inText(count).optional() }),
    waitsWith: "after",
    gives: snapshot,
  },
  events: {
    method: "get",
    path: "/events",
    summary: "The caller's events after a seq, oldest first",
    who: "anyone",
    does: "archive",
    takes: z.object({ after: inText(count).default(0), only: word.optional() }),
    gives: z.object({ events: z.array(numbered) }),
  },
  record: {
    method: "get",
    path: "/record",
    summary: "The record of a finished match",
    who: "anyone",
    does: "archive",
    takes: nothing,
    gives: recordSchema,
  },
  replay: {
    method: "get",
    path: "/replay",
    summary: "The match step by step, as one viewer saw it",
    who: "anyone",
    does: "archive",
    takes: z.object({ seat: z.union([seatInPath, z.literal("spectator")]).optional() }),
    gives: z.object({ frames: z.array(replayFrame) }),
  },
  sit: {
    method: "post",
    path: "/seats/:seat",
    summary: "Take a seat",
    who: "anyone",
    does: "changes",
    takes: z.object({
      seat: seatInPath,
      name: name.optional().describe("A player needs none"),
      nonce: nonce.optional(),
      invitation: word.optional(),
    }),
    gives: z.object({ token: z.string() }),
  },
  nonce: {
    ...SEAT_CHANGE,
    path: "/nonce",
    summary: "Add a nonce to the dice, for a seat that a seek, a challenge or a tournament gave with `addsNonce`",
    takes: z.object({ nonce }),
    gives: z.object({ taken: z.boolean().describe("False if the match was not waiting for this seat's nonce") }),
  },
  arrange: {
    ...SEAT_CHANGE,
    method: "put",
    path: "/seats/:seat",
    summary: "Give an empty seat to a bot, or a bot's to a human",
    who: "token",
    takes: repeatable.extend({ seat: seatInPath, kind: seatKind }),
  },
  unseat: {
    ...SEAT_CHANGE,
    method: "delete",
    path: "/seats/:seat",
    summary: "Free a seat before the start",
    who: "token",
    takes: z.object({
      seat: seatInPath,
      forGood: z.boolean().optional().describe("For the host: they cannot sit here again"),
    }),
  },
  vote: {
    ...SEAT_CHANGE,
    path: "/seats/:seat/votes",
    summary: "Vote on what to do about an absent player",
    takes: repeatable.extend({ seat: seatInPath, remedy }),
  },
  action: {
    ...SEAT_CHANGE,
    path: "/actions",
    summary: "Play an offered action",
    takes: z.object({ id, promptId: word, action: path }),
  },
  undo: { ...SEAT_CHANGE, path: "/undo", summary: "Take back the caller's last action" },
  resign: { ...SEAT_CHANGE, path: "/resign", summary: "Resign" },
  leave: { ...SEAT_CHANGE, path: "/leave", summary: "Let a bot stand in. In a rated match, that forfeits it" },
  return: { ...SEAT_CHANGE, path: "/return", summary: "Take the seat back from a bot" },
  pause: {
    ...SEAT_CHANGE,
    path: "/pause",
    summary: "Ask for a pause, which begins once every person still playing has. Any of them ends it, also by playing",
    takes: repeatable.extend({ active: z.boolean() }),
  },
  giveTime: {
    ...SEAT_CHANGE,
    path: "/seats/:seat/time",
    summary: "Give a rival more time: in their bank, or for their present or next turn",
    takes: repeatable.extend({
      seat: seatInPath,
      seconds: z
        .int()
        .min(1)
        .max(LIMITS.giftMs.byDays / 1000),
    }),
  },
  order: {
    ...SEAT_CHANGE,
    path: "/orders",
    summary: "Give or withdraw one of the game's standing orders, which answer for the caller",
    takes: repeatable.extend({ order: word, active: z.boolean() }),
  },
  pace: {
    ...SEAT_CHANGE,
    path: "/pace",
    summary: "Set the bots' pause, where the caller is the only person",
    takes: repeatable.extend({ botPaceMs: botPace }),
  },
  rematch: {
    ...SEAT_CHANGE,
    path: "/rematch",
    summary: "Make or find the rematch",
    takes: nothing,
    gives: madeMatch.partial({ hostToken: true }),
  },
  describe: {
    method: "post",
    path: "/describe",
    summary: "A path's route, cost or preview, or why it is not offered. `@undo` names what undo would take back",
    who: "seat",
    does: "reads",
    takes: z.object({ action: path }),
    gives: description,
  },
  details: {
    method: "post",
    path: "/details",
    summary: "For each path, the name, cost and warning of every word that can follow it",
    who: "seat",
    does: "reads",
    takes: z.object({ paths: z.array(path).max(LIMITS.pathsPerDetails) }),
    gives: z.object({ branches: z.array(z.record(z.string(), detailRow)) }),
  },
  hint: {
    method: "post",
    path: "/hint",
    summary: "What the hard bot would do, or in a puzzle the next action of a solution",
    who: "seat",
    does: "reads",
    takes: nothing,
    gives: z.object({
      promptId: z.string(),
      action: path.nullable().describe("Null advises letting the moment pass"),
      reason: phrase.optional(),
    }),
  },
  choosing: {
    method: "post",
    path: "/choosing",
    summary: "Ask the bots to wait while the caller makes an action out of turn",
    who: "seat",
    does: "reads",
    takes: z.object({ active: z.boolean() }),
    gives: nothing,
  },
  chat: {
    method: "post",
    path: "/chat",
    summary: "Say something",
    who: "anyone",
    does: "changes",
    takes: repeatable.extend({
      text: line(LIMITS.chatGraphemes),
      channel: channel.default("table"),
      name: name.optional(),
      sender,
    }),
    gives: nothing,
  },
  markRead: { ...SEAT_CHANGE, path: "/read", summary: "Say that the caller has seen the chat so far", gives: nothing },
  point: {
    method: "post",
    path: "/point",
    summary: "Point at a place on the board",
    who: "seat",
    does: "reads",
    takes: z.object({ place: word }),
    gives: nothing,
  },
  marks: {
    method: "get",
    path: "/marks",
    summary: "The arrows and pins that the caller may see",
    who: "anyone",
    does: "reads",
    takes: nothing,
    gives: z.object({
      marks: z.array(shownMark),
      commentators: z.array(commentator).optional().describe("The spectators who draw for the gallery, if any do"),
    }),
  },
  setMarks: {
    method: "put",
    path: "/marks",
    summary: "Replace the caller's marks in one channel. A spectator has only `gallery`",
    who: "anyone",
    does: "reads",
    takes: z.object({
      channel: markChannel,
      marks,
      name: name.optional(),
      sender,
      step: count
        .max(1e9)
        .nullish()
        .describe("A spectator's: the step of the replay to which they take their followers"),
    }),
    gives: z.object({ author: z.string().optional().describe("A spectator's") }),
  },
  notes: {
    method: "get",
    path: "/notes",
    summary: "The notepad of the seat's holder",
    who: "seat",
    does: "reads",
    takes: nothing,
    gives: z.object({ text: z.string() }),
  },
  setNotes: {
    method: "put",
    path: "/notes",
    summary: "Replace the notepad's text",
    who: "seat",
    does: "reads",
    takes: z.object({
      text: noteText,
      replaces: word
        .optional()
        .describe("The SHA-256 in hex of the text that was edited. If it is another by now, 409"),
    }),
    gives: z.object({ text: z.string() }),
  },
  broadcast: {
    method: "get",
    path: "/broadcast",
    summary: "A broadcast's table and every hand, as they stood its delay ago; `after` waits for a later step",
    who: "anyone",
    does: "reads",
    takes: z.object({ after: inText(count).optional() }),
    waitsWith: "after",
    gives: aired,
  },
  broadcastReplay: {
    method: "get",
    path: "/broadcast/replay",
    summary: "All that a broadcast has shown so far, step by step",
    who: "anyone",
    does: "reads",
    takes: nothing,
    gives: z.object({ frames: z.array(replayFrame) }),
  },
} satisfies Record<string, Command>;

/** Below `/api/matches/:id` like a command, but for HTTP alone. */
export const JOIN = {
  method: "post",
  path: "/join",
  summary: "Reserve a socket",
  who: "anyone",
  takes: z.object({ hostToken: word.optional() }),
  gives: z.object({
    reservation: z.looseObject({}),
    shape: z.looseObject({}).describe("For `TypedReader`, which makes snapshots from the room's state"),
    seat: seat.nullable(),
    host: z.boolean().describe("Whether the caller set this match up"),
    now: time.describe("The server's time, against which deadlines are read"),
    build: z.string().describe("Names the server's own page, so that an older one can reload itself"),
  }),
} satisfies Operation;

export type Commands = typeof COMMANDS;
export type CommandName = keyof Commands;
/** The names of the commands that do one of these things. */
export type Doing<What> = { [N in CommandName]: Commands[N]["does"] extends What ? N : never }[CommandName];

/** A command as it is sent, as it is once parsed, and its answer over HTTP. */
export type AskBody<N extends CommandName> = Sent<Commands[N]>;
export type Request<N extends CommandName = CommandName> = { [K in N]: { type: K } & Taken<Commands[K]> }[N];
export type Answer<N extends CommandName> = Given<Commands[N]>;
