import type { AttackCard, ChanceCard, ChestCard } from "../../../shared/games/chillon/cards.ts";
import { cellOf, type Cell, type Square } from "../../../shared/games/chillon/grid.ts";
import type { ChillonEvent, Tally, TileKind } from "../../../shared/games/chillon/view.ts";
import type { HouseOptions } from "../../../shared/games/chillon/house-rules.ts";
import type { WithOptions } from "../../../shared/core/house-rules.ts";
import type { Versioned } from "../../../shared/games/versions.ts";
import type { Sides } from "../../../shared/core/compass.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Outcome, Seat } from "../../../shared/core/play.ts";
import type { Turn as EngineTurn } from "../../engine/game.ts";
import { seatsAfter } from "../../engine/order.ts";

export type Turn = EngineTurn<ChillonEvent>;

export interface Tile {
  kind: TileKind;
  sides: Sides;
}

export interface LaidTile extends Tile {
  /** Who last placed or turned it, and as which change of the map. The fixed tiles have nobody. */
  by: Seat | null;
  change: number;
}

export type Board = (LaidTile | null)[];

export interface Prisoner {
  seat: Seat;
  at: Square;
  /** CHI-37: the way from the start square to `at`, without loops. */
  trail: Square[];
  hand: AttackCard[];
  /** Chest cards, face down and face up. */
  hidden: ChestCard[];
  shown: ChestCard[];
  missesTurn: boolean;
  inTrap: boolean;
  /** CHI-15: cells whose "?" or chest gives this prisoner nothing for now. */
  used: Cell[];
  /** CHI-18: has the Key from its own tile, and has not left that yet. */
  atKeyChest: boolean;
  /** CHI-31: turns in a row that began and ended shut in. */
  turnsShutIn: number;
  /** CHI-34 */
  sentBack: boolean;
  resigned: boolean;
  tally: Tally;
}

export interface Guard {
  id: number;
  cell: Cell;
  owner: Seat;
  moves: number;
  waking: boolean;
  /** CHI-24 */
  follows: { seat: Seat; moves: number } | null;
}

/** A step of a turn that waits for a player. */
export type Choice =
  | { step: "open" | "spend" | "mug" | "returnItem" | "turnTile" | "pickLock" }
  | { step: "place"; tile: Tile }
  | { step: "repair"; seat: Seat };

/** A step that plays itself. */
export type Automatic =
  { step: "begin" | "moveOn" | "land" | "resolveTile" | "wakeGuards" | "end" } | { step: "moveGuard"; guard: number };

export interface State extends Versioned, WithOptions<HouseOptions> {
  board: Board;
  changes: number;
  prisoners: Prisoner[];
  guards: Guard[];
  guardsSeen: number;
  keyHolder: Seat | null;
  /** The top of each pile is its last item. Attack cards are `played` face up and `dropped` face down. */
  tiles: Tile[];
  attack: { pile: AttackCard[]; played: AttackCard[]; dropped: AttackCard[] };
  chance: { pile: ChanceCard[]; discards: ChanceCard[] };
  chest: ChestCard[];
  first: Seat;
  round: number;
  turn: {
    seat: Seat;
    ap: number;
    stepped: boolean;
    mugged: boolean;
    beganShutIn: boolean;
    /** CHI-15: those of his `used` cells that he has moved off, and that work again when the turn is over. */
    movedOff?: Cell[];
  };
  /** What is left of this turn, next step first. Between actions, the first is a `Choice`. */
  agenda: (Choice | Automatic)[];
  culprit: Seat | null;
  outcome: Outcome | null;
}

export function active(state: State): Prisoner {
  return nth(state.prisoners, state.turn.seat);
}

export function inPlay(state: State): Prisoner[] {
  return state.prisoners.filter((prisoner) => !prisoner.resigned);
}

/** Those still playing, in turn order, beginning after `seat`. */
export function inPlayAfter(state: State, seat: Seat): Prisoner[] {
  return seatsAfter(seat, state.prisoners.length)
    .map((each) => nth(state.prisoners, each))
    .filter((prisoner) => !prisoner.resigned);
}

export function rivalsOf(state: State, seat: Seat): Prisoner[] {
  return inPlay(state).filter((prisoner) => prisoner.seat !== seat);
}

export function prisonersOn(state: State, cell: Cell): Prisoner[] {
  return inPlay(state).filter((prisoner) => cellOf(prisoner.at) === cell);
}

/** Puts steps at the front of the agenda. */
export function next(state: State, ...steps: (Choice | Automatic)[]): void {
  state.agenda.unshift(...steps);
}

export function missTurn(prisoner: Prisoner, turn: Turn): void {
  prisoner.missesTurn = true;
  turn.emit({ type: "willMiss", seat: prisoner.seat });
}
