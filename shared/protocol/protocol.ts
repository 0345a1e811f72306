import type { Offers } from "../core/offers.ts";
import type { Phrase } from "../core/phrase.ts";
import type { BotLevel, Detail, EngineEvent, GameEvent, Outcome, Seat, View, Viewer } from "../core/play.ts";

// What the server sends. What it accepts is in requests.ts.

export type SeatKind = "human" | `bot:${BotLevel}`;
export type Status = "open" | "playing" | "finished";
export type Channel = "table" | "allies" | "gallery";
export type Remedy = "bot" | "newcomer" | "end";

/** The time that a human has for each turn. */
export type Clock = { kind: "none" } | { kind: "live"; seconds: number } | { kind: "days"; days: number };

export const ERROR_STATUS = {
  malformed: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  seat_taken: 409,
  stale_prompt: 409,
  conflict: 409,
  too_large: 413,
  not_offered: 422,
  rate_limited: 429,
  damaged: 500,
  internal: 500,
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

export interface ApiError {
  code: ErrorCode;
  message: string;
  /** The message for translation, where a game's rules gave the reason. */
  phrase?: Phrase;
  /** In seconds. */
  retryAfter?: number;
}

export interface GameInfo {
  id: string;
  name: string;
  seats: { min: number; max: number };
  options: { properties?: Record<string, OptionSchema> };
}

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

export interface Listing {
  id: string;
  game: string;
  status: Status;
  /** `name` is null while a seat is empty. */
  seats: { name: string | null; kind: SeatKind }[];
  due: Seat[];
  outcome: Outcome | null;
}

export interface SeatInfo {
  name: string | null;
  kind: SeatKind;
  /** Has a socket open. */
  online: boolean;
  /** Ran out of time, left, or is due and out of touch: the others may vote on a remedy. */
  absent: boolean;
  /** A bot plays until the owner returns. */
  standIn: boolean;
  /** Waits for a newcomer with an invitation. */
  vacant: boolean;
  resigned: boolean;
  /** When this seat's time runs out, in milliseconds since 1970. */
  deadline: number | null;
  votes: { voter: Seat; remedy: Remedy }[];
}

export interface Settings {
  options: unknown;
  visibility: "public" | "unlisted";
  botPaceMs: number;
  clock: Clock;
  hints: boolean;
}

/** The part of a snapshot that is the same for everyone, without the table. */
export interface MatchInfo {
  id: string;
  game: string;
  rulesVersion: number;
  status: Status;
  seedHash: string;
  settings: Settings;
  seats: SeatInfo[];
  spectators: number;
  /** Before the start: the host is out of touch, so any player may fill seats with bots. */
  hostAway: boolean;
  round: number;
  due: Seat[];
  outcome: Outcome | null;
}

export interface PromptInfo {
  id: string;
  phrase: Phrase;
  /** The phrase in English. HTTP has it; a socket's client translates for itself. */
  text?: string;
  due: boolean;
  offers: Offers;
}

/** The part of a snapshot that is one viewer's own, without the secret. */
export interface OwnInfo {
  seat: Viewer;
  prompt: PromptInfo | null;
  canUndo: boolean;
  channels: Channel[];
  /** Codes with which a newcomer can take a vacant seat, for those who approved it. */
  invitations: { seat: Seat; code: string }[];
  rematch: string | null;
}

/** `view.table` is null until the match starts. */
export interface Snapshot<Table = unknown, Secret = unknown> extends MatchInfo, OwnInfo {
  seq: number;
  view: View<Table, Secret>;
}

export type MatchEvent =
  | EngineEvent
  | { type: "seated" | "left"; seat: Seat; name: string }
  | { type: "arranged"; seat: Seat; kind: SeatKind }
  | { type: "started" }
  | { type: "chat"; channel: Channel; seat: Viewer; name: string; text: string }
  | { type: "ranOut" | "botStoodIn" | "returned" | "vacated"; seat: Seat }
  | { type: "voted"; seat: Seat; about: Seat; remedy: Remedy }
  | { type: "rematch"; seat: Seat; id: string };

export type Numbered<Event extends GameEvent = GameEvent> = Event & { seq: number };

export type Description<D extends Detail = Detail> =
  | (D & { offered: true; complete: boolean; text: string; next?: Record<string, Phrase> })
  | { offered: false; phrase: Phrase; text: string };

/** One visible step of a replay. `changes` turn the frame before into this one: see chunks.ts. */
export interface ReplayFrame {
  /** How many steps a spectator has seen by now, which names a position alike for every viewer. */
  step: number;
  /** Set on the steps that the viewer's own seat took. */
  own?: true;
  events: GameEvent[];
  changes: Record<string, string | null>;
}

/** What the `changes` of a replay build. `secrets` has every seat's, once the match is over. */
export interface ReplayView extends View {
  secrets: unknown[] | null;
}

export interface Pointed {
  seat: Seat;
  place: string;
}
