import {
  centreOf,
  COLUMNS,
  ROWS,
  SQUARES_ACROSS,
  xOf,
  yOf,
  type Cell,
  type Square,
} from "../../../shared/games/chillon/grid.ts";
import { box, type Area, type Point } from "../../board/areas.ts";

export const SQUARE = 40;
export const TILE = 3 * SQUARE;
export const MARGIN = 22;
export const SIZE = { width: COLUMNS * TILE + 2 * MARGIN, height: ROWS * TILE + 2 * MARGIN };

/** Rows count upwards, and the screen downwards. */
export function squarePoint(square: Square): Point {
  return { x: MARGIN + (xOf(square) + 0.5) * SQUARE, y: SIZE.height - MARGIN - (yOf(square) + 0.5) * SQUARE };
}

export function squareAt({ x, y }: Point): Square | null {
  const [across, up] = [Math.floor((x - MARGIN) / SQUARE), Math.floor((SIZE.height - MARGIN - y) / SQUARE)];
  return across >= 0 && across < SQUARES_ACROSS && up >= 0 && up < ROWS * 3 ? up * SQUARES_ACROSS + across : null;
}

export function cellPoint(cell: Cell): Point {
  return squarePoint(centreOf(cell));
}

export const squareArea = (square: Square): Area => box(squarePoint(square), SQUARE - 5);
export const cellArea = (cell: Cell): Area => box(cellPoint(cell), TILE - 10);

/** Guards belong to a tile and not to a square, so each stands on one of its corners. */
export function guardPoint(cell: Cell, index: number): Point {
  const { x, y } = cellPoint(cell);
  const reach = SQUARE - 4;
  return { x: x + (index % 2 === 0 ? reach : -reach), y: y + (index === 0 || index === 3 ? -reach : reach) };
}
