import type { Direction } from "../../../shared/core/compass.ts";
import { CELLS, columnOf, HEADING, rowOf, SIZE, type Cell } from "../../../shared/games/manor/house.ts";
import { around, box, gap, type Area, type Point } from "../../board/areas.ts";
import { ROOM } from "./paint.ts";

export const PITCH = ROOM + 4;
export const MARGIN = 30;
export const SIDE_LENGTH = SIZE * PITCH + 2 * MARGIN;

export const centreOf = (cell: Cell): Point => ({
  x: MARGIN + (columnOf(cell) + 0.5) * PITCH,
  y: MARGIN + (rowOf(cell) + 0.5) * PITCH,
});

export function towards({ x, y }: Point, direction: Direction, distance: number): Point {
  return { x: x + HEADING[direction].x * distance, y: y + HEADING[direction].y * distance };
}

export const cellArea = (cell: Cell): Area => box(centreOf(cell), ROOM - 4);
export const areaOf = (cells: readonly Cell[]): Area => around(cells.map(cellArea));
export const doorArea = (cell: Cell, side: Direction): Area => box(towards(centreOf(cell), side, ROOM / 2 - 4), 54);
export const cellAt = (point: Point): Cell | undefined =>
  CELLS.find((cell) => gap(box(centreOf(cell), PITCH), point) === 0);
