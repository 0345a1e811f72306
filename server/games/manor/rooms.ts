import { DIRECTIONS, SIDE, type Direction } from "../../../shared/core/compass.ts";
import { QUARTERS, type Spin } from "../../../shared/games/manor/cards.ts";
import type { Hop } from "../../../shared/games/manor/events.ts";
import {
  alongside,
  around,
  beside,
  CELLS,
  cellName,
  distance,
  doorsWord,
  landing,
  MAX_ROOMS,
  turnedRoom,
  waysToLay,
  type Cell,
  type Room,
  type Tile,
} from "../../../shared/games/manor/house.ts";
import { houseRule } from "../../../shared/games/manor/house-rules.ts";
import { must, range, remove, unique } from "../../../shared/core/lists.ts";
import { oneOf, type Offers } from "../../../shared/core/offers.ts";
import { draw } from "../../engine/decks.ts";
import {
  activePlayer,
  cellOf,
  isUnder,
  namedCell,
  occupants,
  playerAt,
  roomAt,
  type State,
  type Turn,
} from "./state.ts";

export function cellOffers(cells: readonly Cell[], then?: (cell: Cell) => Offers | null): Offers | null {
  return oneOf(cells.map(cellName), then && ((name) => then(namedCell(name))));
}

/** MAN-12, MAN-36: the cells on which the active player can work. */
export function adjacentCells(state: State): readonly Cell[] {
  const own = cellOf(state, state.active);
  return houseRule(state, "diagonalRooms") ? around(own) : alongside(own);
}

export function adjacentRooms(state: State): Cell[] {
  return adjacentCells(state).filter((cell) => state.house[cell]);
}

export function isFull(state: State): boolean {
  return state.house.filter(Boolean).length >= MAX_ROOMS;
}

/** MAN-13: where a new room could go. A New Wing reaches the whole house. */
export function buildingSites(state: State): Cell[] {
  const cells = state.step.phase === "wing" ? CELLS : adjacentCells(state);
  return isFull(state) ? [] : cells.filter((cell) => !state.house[cell]);
}

export function drawRooms(state: State, phase: "wing" | "place", count: number, turn: Turn): void {
  const { pile, discards } = state.rooms;
  state.step = { phase, tiles: range(count).map(() => must(draw(pile, discards, turn.random), "room to draw")) };
  turn.reveal();
  turn.emit({ type: "roomsDrawn", seat: state.active, count });
}

export function placeOffers(state: State, tiles: readonly Tile[]): Offers | null {
  const sites = buildingSites(state);
  return oneOf(unique(tiles), (tile) => {
    const ways = oneOf(waysToLay(tile, state.built).map(({ doors }) => doorsWord(doors)));
    return cellOffers(sites, () => ways);
  });
}

export function laid(state: State, tile: Tile, doors: string | undefined): Room {
  return must(waysToLay(tile, state.built).find((room) => doorsWord(room.doors) === doors));
}

/** The rooms that were drawn and not placed go under the pile. */
export function placeRoom(state: State, drawn: Tile[], room: Room, cell: Cell, turn: Turn): void {
  remove<Room["tile"]>(drawn, room.tile);
  state.rooms.pile.unshift(...drawn);
  state.house[cell] = room;
  state.built++;
  activePlayer(state).tally.discovered++;
  turn.emit({ type: "roomPlaced", seat: state.active, cell, room: { ...room } });
}

/** MAN-17 */
export function isBreakable(state: State, cell: Cell): boolean {
  const room = state.house[cell];
  return !!room && room.tile !== "exit" && !state.players.some(({ at }) => at === cell);
}

/** MAN-3: its barricades and chalk go with it, and a starting room leaves the game. */
export function discardRoom(state: State, cell: Cell): void {
  const { tile } = roomAt(state, cell);
  if (tile !== "start" && tile !== "exit") state.rooms.discards.push(tile);
  state.house[cell] = null;
}

export function breakRoom(state: State, cell: Cell, byChaos: boolean, turn: Turn): void {
  discardRoom(state, cell);
  turn.emit({ type: "roomBroken", seat: state.active, cell, byChaos });
}

/** Whether a rival's Salt Circle holds the room still. */
export function isSalted(state: State, cell: Cell): boolean {
  return occupants(state, cell).some((seat) => seat !== state.active && isUnder(state, seat, "saltCircle"));
}

/** MAN-12: every door faces the outer wall. */
function isShutIn(state: State, cell: Cell): boolean {
  const { doors } = roomAt(state, cell);
  return DIRECTIONS.every((side) => !(doors & SIDE[side]) || beside(cell, side) === null);
}

export function rotatable(state: State): Cell[] {
  const own = cellOf(state, state.active);
  return [...adjacentRooms(state), ...(isShutIn(state, own) ? [own] : [])].filter((cell) => !isSalted(state, cell));
}

export function rotate(state: State, cell: Cell, spin: Spin): void {
  state.house[cell] = turnedRoom(roomAt(state, cell), QUARTERS[spin]);
}

/** MAN-15, MAN-16: where a room would go and for how many actions, or null when its line has no empty cell. */
export function slideOf(state: State, cell: Cell, direction: Direction): { to: Cell; cost: number } | null {
  const to = landing(state.house, cell, direction);
  if (to === null) return null;
  return { to, cost: state.players.some(({ at }) => at === cell) ? distance(cell, to) : 1 };
}

export function slideDirections(state: State, cell: Cell): Direction[] {
  if (isSalted(state, cell)) return [];
  return DIRECTIONS.filter((direction) => (slideOf(state, cell, direction)?.cost ?? Infinity) <= state.actions);
}

export function hopOf(state: State, from: Cell, to: Cell): Hop {
  return { from, to, riders: occupants(state, from) };
}

/** Lifts all the rooms, then sets them all down, with whoever is in them. */
export function carry(state: State, hops: readonly Hop[]): void {
  const lifted = hops.map((hop) => ({ hop, room: roomAt(state, hop.from) }));
  for (const { from } of hops) state.house[from] = null;
  for (const { hop, room } of lifted) {
    state.house[hop.to] = room;
    for (const seat of hop.riders) playerAt(state, seat).at = hop.to;
  }
}

export function slideRoom(state: State, cell: Cell, direction: Direction, turn: Turn): void {
  const { to, cost } = must(slideOf(state, cell, direction));
  const hop = hopOf(state, cell, to);
  carry(state, [hop]);
  state.actions -= cost;
  turn.emit({ type: "roomMoved", seat: state.active, hop, cost });
}
