import type { Direction } from "../../core/compass.ts";
import type { Detail, Seat } from "../../core/play.ts";
import type { ActionCard, DeckCard, Item, Keeper, March, MovementCard } from "./cards.ts";
import type { ArrowEvent, HaldoEvent } from "./events.ts";
import type { Land, Tile } from "./land.ts";

export type Phase = "keeper" | "card" | "act";

export interface PlayerView {
  hand: ActionCard[];
  keeper: Keeper | null;
  /** Null after resigning. */
  item: Item | null;
  charged: boolean;
}

export interface Tally {
  turns: number;
  chomped: number;
  damage: number;
  arrowBurns: number;
}

/** HAL-57: everything but the order of the decks. */
export interface Table {
  land: Land;
  players: PlayerView[];
  round: number;
  active: Seat;
  phase: Phase;
  ap: number;
  /** The card played for its power this turn. */
  card: ActionCard | null;
  /** The Item whose effect is waiting or lasting this turn. */
  effect: Item | null;
  signpost: Direction | null;
  /** The latest active card. */
  movement: MovementCard | null;
  /** The latest volley. */
  volley: ArrowEvent[];
  hammerAwake: boolean;
  decks: { action: number; movement: number };
  discards: { action: DeckCard[]; movement: March[] };
  tally: Tally;
}

/** No seat knows anything that the others do not. */
export type Secret = Record<string, never>;

export interface HaldoDetail extends Detail {
  /** Where the action takes Trogdor, or what it affects. */
  tile?: Tile;
  /** What would then be on that tile. */
  shows?: "dragon" | "flame" | "knight" | "hammer";
}

/** The answer of `POST /api/games/haldo/volley`. */
export interface Volley {
  flights: string;
  damage: number;
  burns: string[];
  lights: string[];
  standing: string[];
  fallen: string[];
  void: number;
  events: HaldoEvent[];
}
