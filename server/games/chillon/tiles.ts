import type { Sides } from "../../../shared/core/compass.ts";
import { CELLS, cellWord, rotationsOf, sidesWord, type Cell } from "../../../shared/games/chillon/grid.ts";
import type { TileView } from "../../../shared/games/chillon/view.ts";
import { must, nth } from "../../../shared/core/lists.ts";
import { oneOf, type Offers } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { next, prisonersOn, type Board, type State, type Tile, type Turn } from "./state.ts";

const views: Partial<Record<Tile["kind"], TileView[]>> = {};

/** Tiles that look alike share one view, so that a room sees at a glance which have not changed. */
export function tileView({ kind, sides }: Tile): TileView {
  return ((views[kind] ??= [])[sides] ??= Object.freeze({ kind, sides: sidesWord(sides) }));
}

export function emptyCells(state: State): Cell[] {
  return CELLS.filter((cell) => !state.board[cell]);
}

/** Map tiles with no piece on them: the ones that cards and repairs can shift. */
export function looseTiles(state: State): Cell[] {
  const clear = (cell: Cell): boolean =>
    prisonersOn(state, cell).length === 0 && state.guards.every((guard) => guard.cell !== cell);
  return CELLS.filter((cell) => (state.board[cell]?.by ?? null) !== null && clear(cell));
}

/** Cells, each followed by the open sides that a tile may have there. */
export function layings(cells: Cell[], sidesAt: (cell: Cell) => Sides[]): Offers | null {
  const byWord = new Map(cells.map((cell) => [cellWord(cell), cell]));
  return oneOf(byWord.keys(), (word) => oneOf(sidesAt(must(byWord.get(word))).map(sidesWord)));
}

/** CHI-10 */
export function placings(state: State, tile: Tile): Offers | null {
  const rotations = oneOf(rotationsOf(tile.sides).map(sidesWord));
  return oneOf(emptyCells(state).map(cellWord), () => rotations);
}

export function turnings(state: State): Offers | null {
  return layings(looseTiles(state), (cell) => rotationsOf(must(state.board[cell]).sides).slice(1));
}

/** CHI-10: the tile is seen first, and must then be placed. */
export function drawTile(state: State, turn: Turn): void {
  const tile = state.tiles.pop();
  if (!tile) return;
  turn.reveal();
  turn.emit({ type: "tileDrawn", seat: state.turn.seat, tile: tileView(tile) });
  next(state, { step: "place", tile });
}

export function placeTile(state: State, tile: Tile, cell: Cell, turn: Turn): void {
  const { seat } = state.turn;
  state.board[cell] = { ...tile, by: seat, change: ++state.changes };
  nth(state.prisoners, seat).tally.tiles++;
  turn.emit({ type: "tilePlaced", seat, cell: cellWord(cell), tile: tileView(tile) });
}

/** The board as it would be with a tile moved, or with it turned when `from` is `to`. */
export function withShift(board: Board, from: Cell, to: Cell, sides: Sides): Board {
  return board.with(from, null).with(to, { ...must(board[from]), sides });
}

export function shiftTile(state: State, seat: Seat, from: Cell, to: Cell, sides: Sides, turn: Turn): void {
  const tile = { ...must(state.board[from]), sides, by: seat, change: ++state.changes };
  state.board[from] = null;
  state.board[to] = tile;
  turn.emit({ type: "tileMoved", seat, from: cellWord(from), cell: cellWord(to), tile: tileView(tile) });
}
