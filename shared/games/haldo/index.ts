import { ACTION_CARDS, ITEMS, KEEPERS, MOVEMENT_CARDS } from "./cards.ts";
import { SIZE, tileName, TILES } from "./land.ts";

export * from "./cards.ts";
export type * from "./events.ts";
export type { HaldoEvent as Event } from "./events.ts";
export * from "./flight.ts";
export * from "./house-rules.ts";
export * from "./land.ts";
export * from "./rulings.ts";
export type * from "./view.ts";

/** What never changes. A tile in a view is an index into `tiles`, which has its name in an action. */
export const board = {
  size: SIZE,
  tiles: TILES.map(tileName),
  cards: { action: ACTION_CARDS, movement: MOVEMENT_CARDS, keepers: KEEPERS, items: ITEMS },
};
