import type { Direction } from "../../core/compass.ts";
import type { Axis } from "./house.ts";

export const HAND_LIMIT = 6;
export const ACTIONS_PER_TURN = 3;
export const KEYS_TO_ESCAPE = 2;

export const CHARACTERS = ["medium", "detective", "scholar", "heiress", "gardener", "musician"] as const;
export type Character = (typeof CHARACTERS)[number];

/** MAN-31: PA is played at any time, T lasts for the turn, and R until its player's next turn. */
export type Mark = "PA" | "T" | "R";

/** MAN-33 */
export const ITEMS = {
  food: { count: 6, marks: [] },
  glass: { count: 4, marks: ["T"] },
  lantern: { count: 3, marks: ["T"] },
  crowbar: { count: 3, marks: [] },
  chalk: { count: 2, marks: [] },
  floorPlan: { count: 3, marks: [] },
  hiddenDoor: { count: 3, marks: [] },
  planks: { count: 3, marks: [] },
  spiritBoard: { count: 2, marks: [] },
  lockbox: { count: 3, marks: ["R"] },
  saltCircle: { count: 2, marks: ["R"] },
  hex: { count: 3, marks: ["PA", "R"] },
  poltergeist: { count: 3, marks: ["PA"] },
  coldSpot: { count: 2, marks: ["PA"] },
} as const satisfies Record<string, { count: number; marks: readonly Mark[] }>;
export type Item = keyof typeof ITEMS;
export type Card = Item | "key";

export function isMarked(item: Item, mark: Mark): boolean {
  return (ITEMS[item].marks as readonly Mark[]).includes(mark);
}

export type Spin = "cw" | "ccw";
export const SPINS: readonly Spin[] = ["cw", "ccw"];
export const QUARTERS: Record<Spin, number> = { cw: 1, ccw: -1 };

/** The line that a card strikes. Its `index` is null when the die names it. */
type Struck = { axis: Axis; index: number | null };
export type ChaosCard =
  | (Struck & { kind: "move"; direction: Direction })
  | (Struck & { kind: "turn"; spin: Spin })
  | (Struck & { kind: "break" })
  | { kind: "newWing" | "tremor" | "blackout" | "stillness" };
export type LineCard = Extract<ChaosCard, { axis: Axis }>;

const move = (axis: Axis, direction: Direction, printed: number): ChaosCard[] =>
  [null, printed].map((index) => ({ kind: "move", axis, index, direction }));
const turn = (axis: Axis, spin: Spin, lines: (number | null)[]): ChaosCard[] =>
  lines.map((index) => ({ kind: "turn", axis, index, spin }));
const collapse = (axis: Axis): ChaosCard => ({ kind: "break", axis, index: null });

/** MAN-30. The printed moves are the same after a quarter-turn of the house, so they favour no corner. */
export const CHAOS: readonly ChaosCard[] = [
  ...move("row", "N", 3),
  ...move("row", "E", 1),
  ...move("row", "S", 1),
  ...move("row", "W", 3),
  ...move("column", "N", 1),
  ...move("column", "E", 1),
  ...move("column", "S", 3),
  ...move("column", "W", 3),
  ...turn("row", "cw", [null, null, 1]),
  ...turn("column", "cw", [null, 3]),
  ...turn("row", "ccw", [null, 3]),
  ...turn("column", "ccw", [null, null, 1]),
  ...(["row", "row", "row", "column", "column"] as const).map(collapse),
  { kind: "newWing" },
  { kind: "newWing" },
  { kind: "tremor" },
  { kind: "blackout" },
  { kind: "stillness" },
];
