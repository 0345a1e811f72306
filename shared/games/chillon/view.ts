import type { Direction } from "../../core/compass.ts";
import type { Detail, Seat } from "../../core/play.ts";
import type { AttackCard, ChanceCard, ChestCard } from "./cards.ts";

// Cells, squares and open sides appear here as the words that actions use: "4,1", "10,2" and "NE".

export type TileKind = "plain" | "chance" | "trap" | "chest" | "start" | "key" | "exit";

export interface TileView {
  kind: TileKind;
  sides: string;
}

export interface Tally {
  steps: number;
  tiles: number;
  caught: number;
  muggings: number;
}

export interface PrisonerView {
  /** Null once the player has resigned. */
  at: string | null;
  cards: number;
  /** Chest cards: how many are face down, and which are face up. */
  hidden: number;
  shown: ChestCard[];
  missesTurn: boolean;
  inTrap: boolean;
}

export interface GuardView {
  id: number;
  cell: string;
  owner: Seat;
  movesLeft: number;
  /** He sits out the end of the current turn. */
  waking: boolean;
  follows: Seat | null;
}

export interface Secret {
  hand: AttackCard[];
  hidden: ChestCard[];
}

export interface Table {
  /** By cell. */
  tiles: Record<string, TileView>;
  prisoners: PrisonerView[];
  guards: GuardView[];
  /** Null while the Key is in its chest. */
  keyHolder: Seat | null;
  active: Seat;
  ap: number;
  /** The tile that waits to be placed. */
  drawn: TileView | null;
  piles: { tiles: number; attack: number; chance: number; chest: number };
  /** Set when the match is over. */
  end: { culprit: Seat | null; secrets: Secret[]; tallies: Tally[] } | null;
}

export type Moved = "walk" | "back" | "dig" | "start";

export type ChillonEvent =
  | { type: "rolledForStart"; seat: Seat; dice: number[] }
  | { type: "turnBegan"; seat: Seat; round: number; missed: boolean }
  | { type: "rolled"; seat: Seat; dice: number[]; ap: number }
  /** `path` begins with the square that was left. */
  | { type: "moved"; seat: Seat; how: Moved; path: string[] }
  | { type: "tileDrawn"; seat: Seat; tile: TileView }
  | { type: "tilePlaced"; seat: Seat; cell: string; tile: TileView }
  | { type: "tileMoved"; seat: Seat; from: string; cell: string; tile: TileView }
  | { type: "cardDrawn" | "cardDiscarded"; seat: Seat; card?: AttackCard }
  | { type: "cardPlayed"; seat: Seat; card: AttackCard; rival: Seat | null }
  | { type: "parried"; seat: Seat; card: AttackCard }
  | { type: "cardTaken"; seat: Seat; rival: Seat; card?: AttackCard }
  | { type: "chanceDrawn"; seat: Seat; card: ChanceCard; cell: string }
  | { type: "chestOpened"; seat: Seat; cell: string; card?: ChestCard }
  | { type: "itemReturned"; seat: Seat; card?: ChestCard }
  | { type: "keyTaken" | "keyReturned" | "willMiss" | "passed" | "picksShown" | "tabardUsed"; seat: Seat }
  | { type: "trapped" | "captured"; seat: Seat; cell: string }
  | { type: "guardAppeared"; guard: number; seat: Seat; cell: string }
  | { type: "guardsFull" }
  | { type: "guardMoved"; guard: number; path: string[]; heading: Direction; prey: Seat; distance: number }
  | { type: "guardStayed"; guard: number; cell: string; prey: Seat | null }
  | { type: "guardLeft"; guard: number; cell: string }
  | { type: "mugRolled"; seat: Seat; dice: number[] }
  | { type: "robbed"; seat: Seat; rival: Seat; key: boolean; count: number; cards?: ChestCard[] }
  | { type: "knockedOut" | "foughtOff"; seat: Seat; rival: Seat }
  | { type: "pickTried"; seat: Seat; dice: number[]; opened: boolean }
  | { type: "blocked"; culprit: Seat | null };

export interface ChillonDetail extends Detail {
  /** The squares of a walk, or of a rival's retreat, beginning with the one that is left. */
  route?: string[];
}
