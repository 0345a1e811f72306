import { ATTACK_CARDS, CHANCE_CARDS, CHEST_CARDS, MAP_TILES } from "./cards.ts";
import { cellWord, COLUMNS, EXIT, KEY_CHEST, ROWS, squareWord, START, START_SQUARE } from "./grid.ts";

export * from "./cards.ts";
export * from "./corridors.ts";
export * from "./grid.ts";
export * from "./house-rules.ts";
export * from "./rulings.ts";
export type * from "./view.ts";
export type { ChillonEvent as Event } from "./view.ts";

/** What never changes. Each cell has three squares by three. */
export const board = {
  columns: COLUMNS,
  rows: ROWS,
  start: cellWord(START),
  startSquare: squareWord(START_SQUARE),
  keyChest: cellWord(KEY_CHEST),
  exit: cellWord(EXIT),
  tiles: MAP_TILES,
  cards: { attack: ATTACK_CARDS, chance: CHANCE_CARDS, chest: CHEST_CARDS },
};
