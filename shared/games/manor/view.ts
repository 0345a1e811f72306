import type { Detail, Seat } from "../../core/play.ts";
import type { Card, ChaosCard, Character, Item } from "./cards.ts";
import type { Cell, Line, Room, Tile } from "./house.ts";
import type { Ritual } from "./rituals.ts";

/** What the game is waiting for. */
export type Phase = "start" | "line" | "collapse" | "wing" | "act" | "place" | "keep" | "lastChance";

/** A T or R card, or a Blackout, that is still at work. `on` is null for everyone. */
export interface Lasting {
  card: Item | "blackout";
  by: Seat;
  on: Seat | null;
}

export interface Token {
  ritual: Ritual;
  claimedBy: Seat | null;
}

export interface Tally {
  rituals: number;
  discovered: number;
  steals: number;
  /** Escapes of this player's that were stopped. */
  stopped: number;
}

export interface PlayerView {
  character: Character | null;
  /** Null before choosing a room, and after resigning. */
  at: Cell | null;
  cards: number;
  barricades: number;
  tally: Tally;
  /** Shown when the match is over. */
  hand: Card[] | null;
}

export interface Table {
  house: (Room | null)[];
  players: PlayerView[];
  rituals: Token[];
  round: number;
  active: Seat;
  phase: Phase;
  actions: number;
  /** The latest chaos card, and its line once that is known. */
  chaos: { card: ChaosCard; line: Line | null } | null;
  lasting: Lasting[];
  /** MAN-32: any-time cards that wait for a choice to be made. */
  held: { card: Item; by: Seat }[];
  /** MAN-24: the rivals who have yet to answer. */
  waiting: Seat[];
  piles: { rooms: number; search: number; chaos: number };
  discards: Item[];
  escaped: Seat | null;
}

export interface Secret {
  hand: Card[];
  /** The rooms that this seat is choosing among, or placing. */
  rooms: Tile[];
  /** What the Magnifying Glass found. */
  found: Item[];
  /** The Spirit Board's look, kept until this seat's next turn. */
  glimpse: { seat: Seat; cards: Card[] } | null;
}

export interface ManorDetail extends Detail {
  /** The rooms that a pawn passes through, starting with its own. */
  route?: Cell[];
  /** A room as it would lie, and the cell that it would leave. */
  preview?: { cell: Cell; room: Room; from: Cell | null };
  /** The cells affected. */
  cells?: Cell[];
}
