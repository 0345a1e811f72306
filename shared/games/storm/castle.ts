import { nth } from "../../core/lists.ts";

export type SquareId = number;
export type Stretch = "approach" | "gatehouse" | "servants" | "hallway" | "longWay" | "barracks" | "keep" | "tower";

export interface Square {
  id: SquareId;
  stretch: Stretch;
  /** Null on a plain square. */
  number: number | null;
  x: number;
  y: number;
  /** The other square of its rank, if there is one, and every square of the ranks that follow. */
  next: SquareId[];
}

/** Its squares, the point between them, and the compass bearing of the way on. */
type Rank = readonly [squares: string, x: number, y: number, bearing: number];

/** STO-4. */
// prettier-ignore
const TRACK: Record<Stretch, readonly Rank[]> = {
  approach: [[".", 2.5, 15.7, 0], [". .", 2.5, 14.55, 0], ["1 1", 2.5, 13.35, 0]],
  gatehouse: [["2 .", 2.5, 12.1, 0], ["3 3", 2.5, 11, 0], [". .", 2.5, 9.9, 0]],
  servants: [["4 5", 2.5, 8.65, 0], ["4 .", 2.5, 7.55, 0], [". .", 2.5, 6.45, 0]],
  hallway: [
    ["6 .", 2.5, 5.2, 0], ["7 7", 2.5, 4.1, 0], [". .", 3, 2.75, 45], ["8 .", 4.35, 2.25, 90],
    [". 9", 5.45, 2.25, 90], ["9 9", 6.55, 2.25, 90], [".", 7.65, 2.25, 90],
  ],
  longWay: [
    [". .", 8.75, 2.25, 90], ["16", 9.85, 2.25, 90], ["11 11", 11.15, 2.25, 90], ["11 .", 12.5, 2.75, 135],
    [". .", 13, 4.1, 180], ["12 12", 13, 5.35, 180], ["12 .", 13, 6.45, 180], [".", 12.7, 7.6, 225],
    ["13 13", 11.4, 7.6, 270], ["13 13", 10.3, 7.6, 270], ["13 .", 9.2, 7.6, 270],
  ],
  barracks: [["10 10", 7.65, 3.95, 180], ["10 10", 7.65, 5.05, 180], ["10", 7.65, 6.1, 180]],
  keep: [
    [". .", 7.5, 7.6, 225], ["14", 6.35, 8.75, 180], [". .", 6.6, 10.25, 135], ["9 9", 7.95, 10.8, 90],
    ["9 .", 9.05, 10.8, 90], ["15", 10.9, 10.8, 90],
  ],
  tower: [[".", 9.85, 0.15, 180]],
};

const LEADS_TO: Record<Stretch, readonly Stretch[]> = {
  approach: ["gatehouse"],
  gatehouse: ["servants"],
  servants: ["hallway"],
  hallway: ["longWay", "barracks"],
  longWay: ["keep"],
  barracks: ["keep"],
  keep: [],
  tower: [],
};

const HALF_WIDTH = 0.53;
const squares: Square[] = [];

function layRank(stretch: Stretch, [text, x, y, bearing]: Rank): Square[] {
  const marks = text.split(" ");
  const turn = (bearing * Math.PI) / 180;
  return marks.map((mark, index) => {
    const right = marks.length === 1 ? 0 : (index * 2 - 1) * HALF_WIDTH;
    const number = mark === "." ? null : Number(mark);
    const made = {
      id: squares.length,
      stretch,
      number,
      x: x + right * Math.cos(turn),
      y: y + right * Math.sin(turn),
      next: [],
    };
    squares.push(made);
    return made;
  });
}

/** Each stretch's ranks, in order. */
export const RANKS = Object.fromEntries(
  (Object.keys(TRACK) as Stretch[]).map((stretch) => [stretch, TRACK[stretch].map((rank) => layRank(stretch, rank))]),
) as Record<Stretch, Square[][]>;

for (const [stretch, ranks] of Object.entries(RANKS) as [Stretch, Square[][]][]) {
  ranks.forEach((rank, index) => {
    const ahead = ranks[index + 1] ?? LEADS_TO[stretch].flatMap((next) => nth(RANKS[next], 0));
    for (const here of rank) here.next = [...ahead, ...rank].filter((other) => other !== here).map(({ id }) => id);
  });
}

export const SQUARES: readonly Square[] = squares;

export function square(id: SquareId): Square {
  return nth(squares, id);
}

/** Whether two squares are side by side in one rank, where each leads to the other. */
export function areAbreast(a: SquareId, b: SquareId): boolean {
  return square(a).next.includes(b) && square(b).next.includes(a);
}

/** The first square with this number. */
export function numbered(number: number): SquareId {
  return squares.findIndex((each) => each.number === number);
}

export const START: SquareId = 0;
export const HIDING_PLACE = numbered(14);
export const THRONE_ROOM = numbered(15);
export const PASSAGE_END = numbered(16);
export const TOWER_CELL: SquareId = squares.length - 1;
