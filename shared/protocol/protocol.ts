import { z } from "zod";
import type { Offers } from "../core/offers.ts";
import type { Param, Phrase } from "../core/phrase.ts";
import type { Detail, EngineEvent, GameEvent, Seat, View, Viewer } from "../core/play.ts";
import type { DetailRow } from "./detail-rows.ts";
import { ERROR_STATUS } from "./errors.ts";
import {
  broadcast,
  channel,
  clock,
  count,
  finishedBy,
  remedy,
  seat,
  seatKind,
  status,
  time,
  visibility,
} from "./fields.ts";
import { aim } from "./record.ts";

// What the server sends. An `id` names a schema in the OpenAPI document. The browser imports only the types.

export type SeatKind = z.output<typeof seatKind>;
export type Status = z.output<typeof status>;
export type Channel = z.output<typeof channel>;
export type Remedy = z.output<typeof remedy>;
export type TimeControl = z.output<typeof clock>;
export type ErrorCode = keyof typeof ERROR_STATUS;

export const offers: z.ZodType<Offers> = z.lazy(() => z.record(z.string(), offers)).meta({ id: "Offers" });
const param: z.ZodType<Param> = z
  .lazy(() => z.union([z.string(), z.number(), z.object({ seat }), phrase, z.array(param)]))
  .meta({ id: "Param" });
export const phrase: z.ZodType<Phrase> = z
  .object({ key: z.string(), params: z.record(z.string(), param).optional() })
  .meta({ id: "Phrase" });
const outcome = z.object({ winners: z.array(seat), reason: z.string() }).meta({ id: "Outcome" });
export const result = z
  .object({
    rated: z
      .boolean()
      .describe("Whether it moved ratings. A rated match does not if it was voided, or nobody came to play"),
    seats: z.array(
      z.object({
        rank: z.int().describe("1 for a winner, 3 for whoever did not play to the end, and otherwise 2"),
        how: z.enum(["played", "resigned", "timed-out", "no-show", "replaced"]),
      }),
    ),
    voidedBy: z
      .enum(["admin", "organiser"])
      .nullable()
      .describe("Who ended it, or took a player out, so that it is not rated"),
  })
  .describe("How it ended for the people. `outcome` is what happened on the board, where a bot may have stood in")
  .meta({ id: "Result" });
export type Result = z.output<typeof result>;
export type How = Result["seats"][number]["how"];

export const lastAct = z.object({
  what: z.enum(["moved", "resigned", "ranOut", "left"]),
  at: time,
  round: count.describe("The round after it"),
});
export type LastAct = z.output<typeof lastAct>;

const newcomers = count.describe("How often a newcomer has taken the seat over, which ends the earlier token");

export const apiError = z
  .object({
    code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
    message: z.string(),
    phrase: phrase.optional(),
    retryAfter: z.number().optional().describe("In seconds"),
  })
  .meta({ id: "ApiError" });
export type ApiError = z.output<typeof apiError>;

/** The part of JSON Schema that a game's options use. */
export interface OptionSchema {
  type?: string;
  default?: unknown;
  enum?: unknown[];
  const?: unknown;
  anyOf?: OptionSchema[];
  minimum?: number;
  maximum?: number;
}

const jsonSchema: z.ZodType<{ properties?: Record<string, OptionSchema> }> = z
  .looseObject({})
  .describe("A JSON Schema");

export const gameInfo = z
  .object({
    id: z.string(),
    name: z.string(),
    rulesVersion: count.describe("The version by which new matches are played"),
    seats: z.object({ min: count, max: count }),
    options: jsonSchema,
    houseRules: z
      .record(z.string(), z.object({ id: z.string(), standard: z.unknown() }))
      .describe("By option: the id of its rule, and its standard value. A match with any other value is not rated"),
    presets: z.array(z.object({ id: z.string(), options: z.unknown(), minutes: z.number() })),
    puzzles: z.boolean().describe("Whether it has any"),
    table: jsonSchema,
    secret: jsonSchema,
    event: jsonSchema,
  })
  .meta({ id: "GameInfo" });
export type GameInfo = z.output<typeof gameInfo>;

const player = z.boolean().describe("Whether the name is a player's, and not a guest's or a bot's");
const seatName = z.string().nullable().describe("Null while the seat is empty");

export const listing = z
  .object({
    id: z.string(),
    game: z.string(),
    status,
    seats: z.array(z.object({ name: seatName, player, kind: seatKind, newcomers, finishedBy: finishedBy.nullable() })),
    due: z.array(seat),
    outcome: outcome.nullable(),
    result: result.nullable(),
    clock,
    rated: z.boolean(),
    invitedOnly: z.boolean(),
    broadcast: broadcast.nullable(),
    tournament: z.string().nullable(),
    createdAt: time,
    finishedAt: time.nullable(),
  })
  .meta({ id: "Listing" });
export type Listing = z.output<typeof listing>;

const seatInfo = z
  .object({
    name: seatName,
    player,
    kind: seatKind,
    newcomers,
    online: z.boolean().describe("Has a socket open"),
    absent: z.boolean().describe("Ran out of time, left, or is due and out of touch: the others may vote on a remedy"),
    standIn: z.boolean().describe("A bot plays until the owner returns"),
    vacant: z.boolean().describe("Waits for a newcomer with an invitation"),
    resigned: z.boolean(),
    forfeited: z.boolean().describe("In a rated match: ranks last, and cannot take the seat back"),
    wantsPause: z.boolean(),
    holidayUntil: time
      .nullable()
      .describe("The end of the holder's latest holiday, until which their clock stands still"),
    runsFrom: time.nullable().describe("With a deadline: the clock stands still until this time"),
    deadline: time.nullable().describe("When this seat's time runs out, in milliseconds since 1970"),
    bankMs: z.number().nullable().describe("With a time bank: what was in it when the seat last fell due, or is now"),
    votes: z.array(z.object({ voter: seat, remedy })),
  })
  .meta({ id: "SeatInfo" });
export type SeatInfo = z.output<typeof seatInfo>;

const settings = z
  .object({
    options: z.unknown(),
    visibility,
    botPaceMs: count,
    clock,
    hints: z.boolean(),
    rated: z.boolean(),
    invitedOnly: z.boolean(),
    playersOnly: z.boolean(),
    spectatorChat: z.boolean(),
    broadcast: broadcast.nullable(),
  })
  .meta({ id: "Settings" });
export type Settings = z.output<typeof settings>;

const dailyInfo = z.object({
  date: z.string().describe("The deal's day in UTC, as YYYY-MM-DD"),
  counts: z.boolean().describe("False for an earlier day's deal, which is played for fun"),
  sealedUntil: time.describe("Until then only its player sees the match, and it has no record, review or fork"),
});
export type DailyInfo = z.output<typeof dailyInfo>;

const puzzleInfo = z.object({
  id: z.string(),
  goal: aim.shape.goal,
  gain: aim.shape.gain,
  shown: z.boolean().describe("Set if the server has played the solution"),
});
export type PuzzleInfo = z.output<typeof puzzleInfo>;

/** The part of a snapshot that is the same for everyone, without the table. */
export const matchInfo = z.object({
  id: z.string(),
  game: z.string(),
  rulesVersion: count,
  status,
  seedHash: z.string(),
  tournament: z.string().nullable(),
  daily: dailyInfo.nullable(),
  puzzle: puzzleInfo.nullable(),
  settings,
  seats: z.array(seatInfo),
  spectators: count,
  hostAway: z.boolean().describe("Before the start: the host is out of touch, so any player may fill seats with bots"),
  round: count,
  due: z.array(seat).describe("The seats that play waits for"),
  paused: z.boolean().describe("No clock runs and no bot plays"),
  outcome: outcome.nullable(),
  result: result.nullable(),
});
export type MatchInfo = z.output<typeof matchInfo>;

const prompt = z
  .object({
    id: z.string(),
    phrase,
    text: z.string().optional().describe("The phrase in English. A socket's client translates for itself"),
    due: z.boolean().describe("False when play does not wait for this seat"),
    offers,
  })
  .meta({ id: "Prompt" });
export type PromptInfo = z.output<typeof prompt>;

/** The part of a snapshot that is one viewer's own, without the secret. */
export const ownInfo = z.object({
  seat: seat.nullable().describe("The caller's seat, or null for a spectator"),
  prompt: prompt.nullable(),
  canUndo: z.boolean(),
  orders: z.record(z.string(), z.boolean()).describe("The game's standing orders, and which the caller has given"),
  channels: z.array(channel),
  unread: count.describe("Messages from other seats since the caller last wrote one, or sent `markRead`"),
  invitations: z.array(z.object({ seat, code: z.string() })).describe("For those who approved a newcomer"),
  rematch: z.string().nullable(),
});
export type OwnInfo = z.output<typeof ownInfo>;

/** `view.table` is null until the match starts. */
export interface Snapshot<Table = unknown, Secret = unknown> extends MatchInfo, OwnInfo {
  seq: number;
  view: View<Table, Secret>;
}

export const snapshot: z.ZodType<Snapshot> = z
  .object({
    ...matchInfo.shape,
    ...ownInfo.shape,
    seq: count.describe("The number of this viewer's latest event"),
    view: z.object({ table: z.unknown(), secret: z.unknown() }).describe("GET /api/games has each game's schemas"),
  })
  .meta({ id: "Snapshot" });

/** `id` names the message. `author` tells spectators apart, whatever they call themselves. */
export interface ChatEvent {
  type: "chat";
  channel: Channel;
  seat: Viewer;
  name: string;
  text: string;
  id: string;
  author?: string;
  /** Set when the name is a player's. */
  player?: true;
}

export type MatchEvent =
  | EngineEvent
  | ChatEvent
  | { type: "seated" | "left"; seat: Seat; name: string }
  | { type: "arranged"; seat: Seat; kind: SeatKind }
  | { type: "chatRemoved"; id: string }
  | { type: "started" }
  | { type: "ranOut" | "botStoodIn" | "returned" | "vacated"; seat: Seat }
  | { type: "forfeited" | "pauseAsked" | "pauseWithdrawn"; seat: Seat }
  | { type: "paused" | "resumed" }
  | { type: "gaveTime"; seat: Seat; to: Seat; seconds: number }
  | { type: "holiday"; seat: Seat; until: number | null }
  | { type: "voted"; seat: Seat; about: Seat; remedy: Remedy }
  | { type: "rematch"; seat: Seat; id: string };

export type Numbered<Event extends GameEvent = GameEvent> = Event & { seq: number };

const eventFields = { type: z.string(), dice: z.array(z.int()).optional() };
const event: z.ZodType<GameEvent> = z.looseObject(eventFields).meta({ id: "Event" });
export const numbered: z.ZodType<Numbered> = z
  .looseObject({ ...eventFields, seq: count })
  .meta({ id: "NumberedEvent" });

export type Description<D extends Detail = Detail> =
  (D & { offered: true; complete: boolean; text: string }) | { offered: false; phrase: Phrase; text: string };

const detail = z.looseObject({ phrase, cost: z.number().optional(), warning: phrase.optional() });
export const detailRow: z.ZodType<DetailRow> = z
  .tuple([z.string(), z.record(z.string(), param), detail.omit({ phrase: true })])
  .describe("A phrase's key, its params, and the rest of its detail");

export const description: z.ZodType<Description> = z
  .union([
    detail.extend({
      offered: z.literal(true),
      complete: z.boolean(),
      text: z.string(),
    }),
    z.object({ offered: z.literal(false), phrase, text: z.string() }),
  ])
  .meta({ id: "Description" });

/** One visible step of a replay. */
export const replayFrame = z
  .object({
    step: count.describe("How many steps a spectator has seen by now, which names a position alike for every viewer"),
    own: z.literal(true).optional().describe("Set on the steps that the viewer's own seat took"),
    names: z.array(z.string()).optional().describe("Who holds each seat from here on. The first frame has it"),
    events: z.array(event),
    changes: z.record(z.string(), z.string().nullable()).describe("Chunks that turn the frame before into this one"),
  })
  .meta({ id: "ReplayFrame" });
export type ReplayFrame = z.output<typeof replayFrame>;

/** What the `changes` of a replay build. `secrets` has every seat's, once the match is over. */
export interface ReplayView extends View {
  secrets: unknown[] | null;
}

export interface Pointed {
  seat: Seat;
  place: string;
}
