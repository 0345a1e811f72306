import { DIRECTIONS, opposite, openSides, SIDE, turnedSides, type Direction, type Sides } from "../../core/compass.ts";
import { nth, range } from "../../core/lists.ts";

/** MAN-1: 0 is A1, 4 is E1 and 24 is E5. */
export type Cell = number;
export const SIZE = 5;
export const CELLS: readonly Cell[] = range(SIZE * SIZE);
export const CORNERS: readonly Cell[] = [0, 4, 20, 24];
export const CENTRE: Cell = 12;
export const MAX_ROOMS = 20;

export const columnOf = (cell: Cell): number => cell % SIZE;
export const rowOf = (cell: Cell): number => Math.floor(cell / SIZE);

const NAMES = CELLS.map((cell) => `${"ABCDE".charAt(columnOf(cell))}${rowOf(cell) + 1}`);
const BY_NAME = new Map(NAMES.map((name, cell) => [name, cell]));
export const cellName = (cell: Cell): string => nth(NAMES, cell);
export const cellNamed = (name: string | undefined): Cell | undefined => BY_NAME.get(name ?? "");

export const HEADING: Record<Direction, { x: number; y: number }> = {
  N: { x: 0, y: -1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
};

/** The next cell that way, or null at the edge. */
export function beside(cell: Cell, direction: Direction): Cell | null {
  const x = columnOf(cell) + HEADING[direction].x;
  const y = rowOf(cell) + HEADING[direction].y;
  return x < 0 || y < 0 || x >= SIZE || y >= SIZE ? null : y * SIZE + x;
}

/** How many king's moves apart two cells are. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)));
}

const AROUND = CELLS.map((cell) => CELLS.filter((other) => distance(cell, other) === 1));
/** MAN-12: the up to eight adjacent cells. */
export const around = (cell: Cell): readonly Cell[] => nth(AROUND, cell);

const ALONGSIDE = CELLS.map((cell) =>
  around(cell).filter((other) => rowOf(other) === rowOf(cell) || columnOf(other) === columnOf(cell)),
);
/** MAN-36: the up to four cells that share a side with this one. */
export const alongside = (cell: Cell): readonly Cell[] => nth(ALONGSIDE, cell);

export type Line = { axis: "row" | "column"; index: number };
export type Axis = Line["axis"];

export function cellsOf({ axis, index }: Line): Cell[] {
  return range(SIZE).map((step) => (axis === "row" ? index * SIZE + step : step * SIZE + index));
}

export const lineName = ({ axis, index }: Line): string => (axis === "row" ? "12345" : "ABCDE").charAt(index);

export const COLOURS = ["red", "green", "blue"] as const;
export type Colour = (typeof COLOURS)[number];

/** MAN-3: the doors of an unturned room, and how many of each colour the pile holds. */
export const PLANS = {
  cross: { doors: 15, count: 3 },
  tee: { doors: SIDE.E + SIDE.S + SIDE.W, count: 4 },
  corner: { doors: SIDE.E + SIDE.S, count: 2 },
  straight: { doors: SIDE.N + SIDE.S, count: 2 },
  end: { doors: SIDE.S, count: 1 },
} as const;
export type Plan = keyof typeof PLANS;

/** A room of the pile, as printed. */
export type Tile = `${Colour}-${Plan}`;
export const TILES: readonly Tile[] = COLOURS.flatMap((colour) =>
  (Object.keys(PLANS) as Plan[]).flatMap((plan) => Array<Tile>(PLANS[plan].count).fill(`${colour}-${plan}`)),
);

export function printOf(tile: Tile): { colour: Colour; plan: Plan } {
  const [colour, plan] = tile.split("-") as [Colour, Plan];
  return { colour, plan };
}

/** A room in the house. It is replaced, never changed, so copies of the house may share it. */
export type Room = Readonly<{
  id: number;
  tile: Tile | "start" | "exit";
  colour: Colour | null;
  turns: number;
  doors: Sides;
  barred: Sides;
}>;

/** By cell. */
export type House = readonly (Room | null)[];

export function turnedRoom(room: Room, quarters: number): Room {
  const { turns, doors, barred } = room;
  return {
    ...room,
    turns: (turns + quarters) & 3,
    doors: turnedSides(doors, quarters),
    barred: turnedSides(barred, quarters),
  };
}

/** The word for a set of doors in an action, such as "NE". */
export const doorsWord = (doors: Sides): string => openSides(doors).join("");

/** Each different way in which a tile can lie. */
export function waysToLay(tile: Tile, id: number): Room[] {
  const { colour, plan } = printOf(tile);
  const room: Room = { id, tile, colour, turns: 0, doors: PLANS[plan].doors, barred: 0 };
  return range(plan === "cross" ? 1 : plan === "straight" ? 2 : 4).map((turns) => turnedRoom(room, turns));
}

/** The room beyond two doors that line up, barricaded or not. */
export function beyondDoorway(house: House, cell: Cell, direction: Direction): Cell | null {
  const next = beside(cell, direction);
  if (next === null || !((house[cell]?.doors ?? 0) & SIDE[direction])) return null;
  return (house[next]?.doors ?? 0) & SIDE[opposite(direction)] ? next : null;
}

/** MAN-11: the barricade that can be broken on this side of a room. Its own comes before its neighbour's. */
export function barricadeAt(house: House, cell: Cell, side: Direction): { cell: Cell; side: Direction } | null {
  if ((house[cell]?.barred ?? 0) & SIDE[side]) return { cell, side };
  const next = beyondDoorway(house, cell, side);
  const facing = opposite(side);
  return next !== null && (house[next]?.barred ?? 0) & SIDE[facing] ? { cell: next, side: facing } : null;
}

/** MAN-9: the rooms one step away. */
export function stepsFrom(house: House, cell: Cell): Cell[] {
  const steps: Cell[] = [];
  for (const direction of DIRECTIONS) {
    const next = beyondDoorway(house, cell, direction);
    if (next !== null && !barricadeAt(house, cell, direction)) steps.push(next);
  }
  return steps;
}

/** MAN-15, MAN-26: the next empty cell that way, past any rooms. */
export function landing(house: House, cell: Cell, direction: Direction): Cell | null {
  let next = beside(cell, direction);
  while (next !== null && house[next]) next = beside(next, direction);
  return next;
}

/** A set of cells as bits. */
export const maskOf = (cells: readonly Cell[]): number => cells.reduce((mask, cell) => mask | (1 << cell), 0);
