import { CHAOS, ITEMS } from "./cards.ts";
import { cellName, CELLS, CENTRE, CORNERS, PLANS, SIZE } from "./house.ts";
import { RITUALS } from "./rituals.ts";

export * from "./cards.ts";
export type * from "./events.ts";
export type { ManorEvent as Event } from "./events.ts";
export * from "./house-rules.ts";
export * from "./house.ts";
export * from "./rituals.ts";
export * from "./rulings.ts";
export type * from "./view.ts";

/** What never changes. A cell in a view is an index into `cells`, which has its name in an action. */
export const board = {
  size: SIZE,
  cells: CELLS.map(cellName),
  corners: CORNERS,
  centre: CENTRE,
  plans: PLANS,
  rituals: RITUALS,
  cards: { search: ITEMS, chaos: CHAOS },
};
