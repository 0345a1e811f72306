import { DIRECTIONS, openSides, SIDE, turnedSides, type Direction, type Sides } from "../../core/compass.ts";
import { must, nth, range, unique } from "../../core/lists.ts";

/** CHI-3. A cell is written "column,row", counted from 1 at the bottom left. */
export const COLUMNS = 7;
export const ROWS = 6;
export type Cell = number;

/** CHI-4. A square is written "x,y", counted from 0 at the bottom left. */
export const SQUARES_ACROSS = COLUMNS * 3;
export type Square = number;

export const CELLS: readonly Cell[] = range(COLUMNS * ROWS);

export const columnOf = (cell: Cell): number => cell % COLUMNS;
export const rowOf = (cell: Cell): number => Math.floor(cell / COLUMNS);
export const xOf = (square: Square): number => square % SQUARES_ACROSS;
export const yOf = (square: Square): number => Math.floor(square / SQUARES_ACROSS);

const CELL_WORDS = CELLS.map((cell) => `${columnOf(cell) + 1},${rowOf(cell) + 1}`);
const SQUARE_WORDS = range(CELLS.length * 9).map((square) => `${xOf(square)},${yOf(square)}`);
const CELL_BY_WORD = new Map(CELL_WORDS.map((word, cell) => [word, cell]));
const SQUARE_BY_WORD = new Map(SQUARE_WORDS.map((word, square) => [word, square]));

export const cellWord = (cell: Cell): string => nth(CELL_WORDS, cell);
export const squareWord = (square: Square): string => nth(SQUARE_WORDS, square);
export const findCell = (word = ""): Cell | undefined => CELL_BY_WORD.get(word);
export const findSquare = (word = ""): Square | undefined => SQUARE_BY_WORD.get(word);
export const cellNamed = (word?: string): Cell => must(findCell(word), "cell");
export const squareNamed = (word?: string): Square => must(findSquare(word), "square");

export const START = cellNamed("4,1");
export const KEY_CHEST = cellNamed("1,5");
export const EXIT = cellNamed("5,6");
export const START_SQUARE = centreOf(START);

export const SQUARE_STEP: Record<Direction, number> = { N: SQUARES_ACROSS, E: 1, S: -SQUARES_ACROSS, W: -1 };

export function centreOf(cell: Cell): Square {
  return (rowOf(cell) * 3 + 1) * SQUARES_ACROSS + columnOf(cell) * 3 + 1;
}

export function cellOf(square: Square): Cell {
  return Math.floor(yOf(square) / 3) * COLUMNS + Math.floor(xOf(square) / 3);
}

/** A side shared by two cells: `out` is the near cell's side, and `back` the far one's. */
export interface Border {
  direction: Direction;
  to: Cell;
  out: Sides;
  back: Sides;
}

const BORDERS: Border[][] = CELLS.map((cell) =>
  DIRECTIONS.flatMap((direction) => {
    const column = columnOf(cell) + { N: 0, E: 1, S: 0, W: -1 }[direction];
    const row = rowOf(cell) + { N: 1, E: 0, S: -1, W: 0 }[direction];
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return [];
    return { direction, to: row * COLUMNS + column, out: SIDE[direction], back: turnedSides(SIDE[direction], 2) };
  }),
);

/** In the order north, east, south, west. */
export function bordersOf(cell: Cell): readonly Border[] {
  return nth(BORDERS, cell);
}

/** Open sides as an action's word, such as "NE". */
export function sidesWord(sides: Sides): string {
  return openSides(sides).join("");
}

export function sidesNamed(word = ""): Sides {
  return DIRECTIONS.reduce((sides, direction) => (word.includes(direction) ? sides | SIDE[direction] : sides), 0);
}

/** The different ways in which a tile can lie, clockwise from this one. */
export function rotationsOf(sides: Sides): Sides[] {
  return unique(range(4).map((quarters) => turnedSides(sides, quarters)));
}

/** CHI-4: the centre, and the middle of each open side. */
export function floorOf(cell: Cell, sides: Sides): Square[] {
  return [centreOf(cell), ...openSides(sides).map((direction) => centreOf(cell) + SQUARE_STEP[direction])];
}
