import type { Card, ChaosCard, Character, Item, LineCard } from "../../../shared/games/manor/cards.ts";
import type { ManorEvent } from "../../../shared/games/manor/events.ts";
import { cellNamed, type Cell, type Line, type Room, type Tile } from "../../../shared/games/manor/house.ts";
import type { Lasting, Secret, Tally, Token } from "../../../shared/games/manor/view.ts";
import type { HouseOptions } from "../../../shared/games/manor/house-rules.ts";
import type { WithOptions } from "../../../shared/core/house-rules.ts";
import type { Versioned } from "../../../shared/games/versions.ts";
import { must, nth, range } from "../../../shared/core/lists.ts";
import type { Outcome, Seat } from "../../../shared/core/play.ts";
import type { Turn as AnyTurn } from "../../engine/game.ts";
import { seatsAfter } from "../../engine/order.ts";

export type Turn = AnyTurn<ManorEvent>;

export interface Player {
  character: Character | null;
  at: Cell | null;
  resigned: boolean;
  hand: Card[];
  barricades: number;
  glimpse: Secret["glimpse"];
  /** How many keys this player would expect each seat to hold. See suspicion.ts. */
  suspects: number[];
  tally: Tally;
}

/** The decision that play is waiting for. */
export type Step =
  | { phase: "start" }
  | { phase: "line"; card: LineCard }
  | { phase: "collapse"; line: Line }
  | { phase: "wing" | "place"; tiles: Tile[] }
  | { phase: "act" }
  | { phase: "keep"; found: Item[] }
  /** The two keys are in the lock, and in nobody's hand. */
  | { phase: "lastChance"; waiting: Seat[] };

/** An any-time card that has been played. A Poltergeist names its `room` by id, because rooms may move meanwhile. */
export type Haunting = { by: Seat; on: Seat } & ({ card: "hex" | "coldSpot" } | { card: "poltergeist"; room: number });

/** The top card is the last. */
export interface Deck<T> {
  pile: T[];
  discards: T[];
}

export interface State extends Versioned, WithOptions<HouseOptions> {
  house: (Room | null)[];
  /** The next room's id. */
  built: number;
  players: Player[];
  rituals: Token[];
  rooms: Deck<Tile>;
  search: Deck<Item>;
  /** Indices into `CHAOS`. */
  chaos: Deck<number>;
  latestChaos: { card: ChaosCard; line: Line | null } | null;
  /** Chaos cards still to draw this turn. */
  chaosLeft: number;
  first: Seat;
  active: Seat;
  round: number;
  step: Step;
  actions: number;
  /** The keys have had the only try that this turn allows. */
  keysUsed: boolean;
  lasting: Lasting[];
  held: Haunting[];
  outcome: Outcome | null;
}

export const playerAt = (state: State, seat: Seat): Player => nth(state.players, seat);
export const activePlayer = (state: State): Player => nth(state.players, state.active);
export const cellOf = (state: State, seat: Seat): Cell => must(playerAt(state, seat).at, "place in the house");
export const roomAt = (state: State, cell: Cell): Room => must(state.house[cell], "room");
export const exitCell = (state: State): Cell => state.house.findIndex((room) => room?.tile === "exit");
export const keysIn = (hand: readonly Card[]): number => hand.filter((card) => card === "key").length;

/** The cell that an offered word names. */
export const namedCell = (word: string | undefined): Cell => must(cellNamed(word), "cell");

/** In turn order, beginning after the seat. */
export function rivalsOf(state: State, seat: Seat): Seat[] {
  return seatsAfter(seat, state.players.length).filter((other) => other !== seat && !playerAt(state, other).resigned);
}

export function occupants(state: State, cell: Cell): Seat[] {
  return range(state.players.length).filter((seat) => playerAt(state, seat).at === cell);
}

export function isUnder(state: State, seat: Seat, card: Lasting["card"]): boolean {
  return state.lasting.some((effect) => effect.card === card && (effect.on ?? seat) === seat);
}

/** Whether neither a Hex nor a Blackout keeps the player from using items and keys. */
export function mayUseItems(state: State, seat: Seat): boolean {
  return !isUnder(state, seat, "hex") && !isUnder(state, seat, "blackout");
}
