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

const PLACEMENTS = new Map(RITUAL_NAMES.map((ritual) => [ritual, layOut(RITUALS[ritual])]));

/** Everywhere that the shape fits on the grid, each with its cells in reading order. */
export function placements(ritual: Ritual): readonly (readonly Cell[])[] {
  return must(PLACEMENTS.get(ritual));
}

/** MAN-20: the complete placements that include this cell. */
export function completeAt(house: House, ritual: Ritual, cell: Cell): (readonly Cell[])[] {
  const colour = house[cell]?.colour;
  if (!colour) return [];
  return placements(ritual).filter(
    (cells) => cells.includes(cell) && cells.every((each) => house[each]?.colour === colour),
  );
}

export interface Attempt {
  cells: readonly Cell[];
  colour: Colour;
  missing: Cell[];
}

/** Where the house comes nearest to a ritual: fewest rooms missing, then fewest in the way. Null with no start made. */
export function nearest(house: House, ritual: Ritual): Attempt | null {
  const attempts = placements(ritual)
    .flatMap((cells) =>
      COLOURS.map((colour) => ({ cells, colour, missing: cells.filter((cell) => house[cell]?.colour !== colour) })),
    )
    .filter(({ cells, missing }) => missing.length < cells.length);
  return (
    ranked(attempts, ({ missing }) => -10 * missing.length - missing.filter((cell) => house[cell]).length)[0] ?? null
  );
}
