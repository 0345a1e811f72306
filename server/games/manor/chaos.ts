import type { Direction } from "../../../shared/core/compass.ts";
import { CHAOS, type LineCard } from "../../../shared/games/manor/cards.ts";
import type { Hop } from "../../../shared/games/manor/events.ts";
import {
  beside,
  cellsOf,
  columnOf,
  landing,
  rowOf,
  SIZE,
  type Cell,
  type Line,
} from "../../../shared/games/manor/house.ts";
import { must, nth } from "../../../shared/core/lists.ts";
import { draw } from "../../engine/decks.ts";
import { releaseHauntings } from "./hauntings.ts";
import { carry, discardRoom, drawRooms, hopOf, isBreakable, isFull, rotate } from "./rooms.ts";
import { roomAt, type State, type Turn } from "./state.ts";

const TREMOR_CARDS = 2;

/** The line along which a room in this cell would travel. */
function track(cell: Cell, direction: Direction): Line {
  return direction === "E" || direction === "W"
    ? { axis: "row", index: rowOf(cell) }
    : { axis: "column", index: columnOf(cell) };
}

/** A line's cells, starting at the edge that rooms head for. */
function frontFirst(line: Line, direction: Direction): Cell[] {
  return direction === "E" || direction === "S" ? cellsOf(line).reverse() : cellsOf(line);
}

/** MAN-27: a full line shifts by one cell. */
function shunt(state: State, line: Line, direction: Direction, turn: Turn): void {
  const cells = frontFirst(line, direction);
  const edge = nth(cells, 0);
  const hops = cells.slice(1).map((cell) => hopOf(state, cell, must(beside(cell, direction))));
  const fate = isBreakable(state, edge) ? "fell" : roomAt(state, edge).tile === "exit" ? "exit" : "occupied";
  if (fate === "fell") discardRoom(state, edge);
  else hops.push(hopOf(state, edge, nth(cells, SIZE - 1)));
  carry(state, hops);
  turn.emit({ type: "lineShunted", line: { ...line }, direction, hops, edge, fate });
}

/** MAN-26. Moving across the line, each room has a track to itself, so the full tracks can be taken last. */
function moveLine(state: State, line: Line, direction: Direction, turn: Turn): void {
  const along = track(0, direction).axis === line.axis;
  const cells = (along ? frontFirst(line, direction) : cellsOf(line)).filter((cell) => state.house[cell]);
  const full = cells.filter((cell) => cellsOf(track(cell, direction)).every((each) => state.house[each]));
  const hops: Hop[] = [];
  const stuck: Cell[] = [];
  for (const cell of cells.filter((each) => !full.includes(each))) {
    const to = landing(state.house, cell, direction);
    if (to === null) {
      stuck.push(cell);
    } else {
      hops.push(hopOf(state, cell, to));
      carry(state, hops.slice(-1));
    }
  }
  if (full.length < cells.length) turn.emit({ type: "roomsHopped", direction, hops, stuck });
  for (const cell of along ? full.slice(0, 1) : full) shunt(state, track(cell, direction), direction, turn);
}

export function collapsible(state: State, line: Line): Cell[] {
  return cellsOf(line).filter((cell) => isBreakable(state, cell));
}

/** Plays a line card on its line. A Break leaves the player a choice. */
export function strike(state: State, card: LineCard, index: number, turn: Turn): void {
  const line = { axis: card.axis, index };
  const chosenBy = state.step.phase === "line" ? state.active : null;
  turn.emit({ type: "lineStruck", line: { ...line }, printed: card.index !== null, chosenBy });
  state.latestChaos = { card: { ...card }, line: { ...line } };
  state.step = { phase: "act" };
  const cells = cellsOf(line).filter((cell) => state.house[cell]);
  if (cells.length === 0) return turn.emit({ type: "chaosSpared", why: "emptyLine" });
  switch (card.kind) {
    case "move":
      return moveLine(state, line, card.direction, turn);
    case "turn":
      for (const cell of cells) rotate(state, cell, card.spin);
      return turn.emit({ type: "roomsTurned", cells, spin: card.spin });
    case "break":
      if (collapsible(state, line).length === 0) return turn.emit({ type: "chaosSpared", why: "nothingToBreak" });
      state.step = { phase: "collapse", line };
  }
}

/** MAN-25 */
function findLine(state: State, card: LineCard, turn: Turn): void {
  if (card.index !== null) return strike(state, card, card.index, turn);
  const die = turn.random.die();
  turn.emit({ type: "chaosRolled", seat: state.active, dice: [die] });
  if (die <= SIZE) strike(state, card, die - 1, turn);
  else state.step = { phase: "line", card: { ...card } };
}

/** MAN-30 */
function drawChaos(state: State, turn: Turn): void {
  const { pile, discards } = state.chaos;
  const index = must(draw(pile, discards, turn.random));
  const card = nth(CHAOS, index);
  discards.push(index);
  state.latestChaos = { card: { ...card }, line: null };
  turn.reveal();
  turn.emit({ type: "chaosDrawn", seat: state.active, card: { ...card } });
  if ("axis" in card) return findLine(state, card, turn);
  switch (card.kind) {
    case "newWing":
      return isFull(state) ? turn.emit({ type: "chaosSpared", why: "houseFull" }) : drawRooms(state, "wing", 1, turn);
    case "tremor":
      state.chaosLeft += TREMOR_CARDS;
      return;
    case "blackout":
      state.lasting.push({ card: "blackout", by: state.active, on: null });
      return;
    case "stillness":
  }
}

/** Goes on from the start of a turn or the end of a choice, until there is another choice or the action phase. */
export function carryOn(state: State, turn: Turn): void {
  if (state.step.phase === "act") releaseHauntings(state, turn);
  while (state.step.phase === "act" && state.chaosLeft > 0) {
    state.chaosLeft--;
    drawChaos(state, turn);
  }
}
