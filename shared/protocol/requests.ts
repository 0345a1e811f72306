import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { BOT_LEVELS } from "../core/play.ts";
import { fits, tidy } from "../core/text.ts";

// What the server accepts, over HTTP and sockets alike. Unknown fields are ignored.

function line(max: number): z.ZodString {
  return z
    .string()
    .overwrite(tidy)
    .min(1, "must not be empty")
    .refine((text) => fits(text, max), `must be at most ${max} characters`);
}

const word = z.string().max(LIMITS.wordLength);
const path = z.array(word).max(LIMITS.actionWords).readonly();
const seat = z.int().min(0);
const count = z.int().min(0);
const name = line(LIMITS.nameGraphemes);
const seatKind = z.enum(["human", ...BOT_LEVELS.map((level) => `bot:${level}` as const)]);

/** Makes a change safe to send again. The `Idempotency-Key` header does the same. */
const id = word.min(1);

export const newMatch = z.object({
  game: word,
  seats: z.array(seatKind),
  options: z.unknown().optional(),
  visibility: z.enum(["public", "unlisted"]).default("public"),
  botPaceMs: count.max(60_000).default(900),
  clock: z
    .discriminatedUnion("kind", [
      z.object({ kind: z.literal("none") }),
      z.object({ kind: z.literal("live"), seconds: z.int().min(1).max(7200) }),
      z.object({ kind: z.literal("days"), days: z.int().min(1).max(30) }),
    ])
    .default({ kind: "none" }),
  hints: z.boolean().default(false),
});
export type NewMatch = z.output<typeof newMatch>;

export const lobbyQuery = z.object({
  status: z.enum(["open", "playing", "finished"]).optional(),
  ids: z.string().optional(),
  next: z
    .string()
    .regex(/^\d{1,15}\.[\w-]{1,64}$/, "must be the `next` of an earlier page")
    .optional(),
});
export type LobbyQuery = z.output<typeof lobbyQuery>;

export const joinBody = z.object({ hostToken: word.optional() });

/** Everything that can be asked of a match, by type. */
export const ASKS = {
  snapshot: z.object({ after: count.optional() }),
  events: z.object({ after: count.default(0), only: word.optional() }),
  describe: z.object({ action: path, next: z.boolean().optional() }),
  record: z.object({}),
  replay: z.object({ seat: z.union([seat, z.literal("spectator")]).optional() }),
  hint: z.object({}),
  action: z.object({ id, promptId: word, action: path }),
  undo: z.object({ id: id.optional() }),
  resign: z.object({ id: id.optional() }),
  chat: z.object({
    id: id.optional(),
    text: line(LIMITS.chatGraphemes),
    channel: z.enum(["table", "allies", "gallery"]).default("table"),
    name: name.optional(),
  }),
  point: z.object({ place: word }),
  sit: z.object({
    seat,
    name,
    nonce: word.overwrite((text) => text.toWellFormed()).optional(),
    invitation: word.optional(),
  }),
  unseat: z.object({ seat }),
  arrange: z.object({ id: id.optional(), seat, kind: seatKind }),
  vote: z.object({ id: id.optional(), seat, remedy: z.enum(["bot", "newcomer", "end"]) }),
  leave: z.object({ id: id.optional() }),
  return: z.object({ id: id.optional() }),
  rematch: z.object({}),
};

export type AskType = keyof typeof ASKS;
export type Ask<T extends AskType = AskType> = { [K in T]: { type: K } & z.output<(typeof ASKS)[K]> }[T];
export type AskBody<T extends AskType> = z.input<(typeof ASKS)[T]>;
