import type { Phrase } from "./phrase.ts";

/** Counted from 0. */
export type Seat = number;

/** A seat, or null for a spectator. */
export type Viewer = Seat | null;

export const BOT_LEVELS = ["random", "easy", "normal", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface Outcome {
  /** Empty when everyone lost. */
  winners: Seat[];
  reason: string;
}

/** Something that happened. An event that reports dice is public, and has `dice` and the roller's `seat`. */
export interface GameEvent {
  type: string;
  dice?: number[];
}

/** What the engine reports for every game. A game does not reuse these types. */
export type EngineEvent =
  | { type: "undone"; seat: Seat }
  | { type: "resigned"; seat: Seat }
  | { type: "timedOut"; seat: Seat }
  | { type: "ended"; outcome: Outcome };

/** What a path would do. A game may add fields, such as a route or a preview. */
export interface Detail {
  /** The action's full name: "Walk to the chest, 4 AP". */
  phrase: Phrase;
  cost?: number;
  /** Set for waste or danger: the question that the player confirms first. */
  warning?: Phrase;
}

export interface View<Table = unknown, Secret = unknown> {
  table: Table;
  /** Null for a spectator. */
  secret: Secret | null;
}
