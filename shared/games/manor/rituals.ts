import { must, nth, ranked } from "../../core/lists.ts";
import { CELLS, COLOURS, columnOf, rowOf, SIZE, type Cell, type Colour, type House } from "./house.ts";

/** MAN-5: the ten tokens, north at the top. */
export const RITUALS = {
  row: ["####"],
  column: ["#", "#", "#", "#"],
  gallows: ["###", "#.."],
  scythe: ["##", ".#", ".#"],
  chair: ["#.", "#.", "##"],
  hook: ["..#", "###"],
  falling: ["#...", ".#..", "..#.", "...#"],
  rising: ["...#", "..#.", ".#..", "#..."],
  square: ["##", "##"],
  tee: ["###", ".#."],
} as const;
export type Ritual = keyof typeof RITUALS;
export const RITUAL_NAMES = Object.keys(RITUALS) as Ritual[];

function layOut(picture: readonly string[]): Cell[][] {
  const offsets = picture.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [y * SIZE + x] : [])));
  const fits = (cell: Cell): boolean =>
    columnOf(cell) + nth(picture, 0).length <= SIZE && rowOf(cell) + picture.length <= SIZE;
  return CELLS.filter(fits).map((corner) => offsets.map((offset) => corner + offset));
}

/** A quarter-turn clockwise. */
function turnedPicture(picture: readonly string[]): string[] {
  return [...nth(picture, 0)].map((_, x) =>
    picture
      .map((row) => row.charAt(x))
      .reverse()
      .join(""),
  );
}

/** MAN-37: the different pictures that a token makes as it is turned, beginning with the printed one. */
function turnsOf(picture: readonly string[]): (readonly string[])[] {
  const turns = [picture];
  for (let next = turnedPicture(picture); next.join() !== picture.join(); next = turnedPicture(next)) turns.push(next);
  return turns;
}

const AS_PRINTED = new Map(RITUAL_NAMES.map((ritual) => [ritual, layOut(RITUALS[ritual])]));
const IN_ANY_TURN = new Map(RITUAL_NAMES.map((ritual) => [ritual, turnsOf(RITUALS[ritual]).flatMap(layOut)]));

/** Everywhere that the shape fits on the grid, each with its cells in reading order. `turned` is MAN-37. */
export function placements(ritual: Ritual, turned = false): readonly (readonly Cell[])[] {
  return must((turned ? IN_ANY_TURN : AS_PRINTED).get(ritual));
}

/** MAN-20: the complete placements that include this cell. */
export function completeAt(house: House, ritual: Ritual, cell: Cell, turned = false): (readonly Cell[])[] {
  const colour = house[cell]?.colour;
  if (!colour) return [];
  return placements(ritual, turned).filter(
    (cells) => cells.includes(cell) && cells.every((each) => house[each]?.colour === colour),
  );
}

/** The squares of a placement, in its order, counted from its own top left corner. */
export function outlineOf(cells: readonly Cell[]): { x: number; y: number }[] {
  const [left, top] = [Math.min(...cells.map(columnOf)), Math.min(...cells.map(rowOf))];
  return cells.map((cell) => ({ x: columnOf(cell) - left, y: rowOf(cell) - top }));
}

export interface Attempt {
  cells: readonly Cell[];
  colour: Colour;
  missing: Cell[];
}

/** Where the house comes nearest to a ritual: fewest rooms missing, then fewest in the way. Null with no start made. */
export function nearest(house: House, ritual: Ritual, turned = false): Attempt | null {
  const attempts = placements(ritual, turned)
    .flatMap((cells) =>
      COLOURS.map((colour) => ({ cells, colour, missing: cells.filter((cell) => house[cell]?.colour !== colour) })),
    )
    .filter(({ cells, missing }) => missing.length < cells.length);
  return (
    ranked(attempts, ({ missing }) => -10 * missing.length - missing.filter((cell) => house[cell]).length)[0] ?? null
  );
}
