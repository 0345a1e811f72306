import { APPEL, CAR, CIRCLES, INNER_POSTS, OBSTACLES, OUTER_POSTS, TARGETS } from "./board.ts";
import { DO_OR_DIE, OPPORTUNITY, SECURITY, SUPPLY } from "./cards.ts";
import { ROOMS } from "./plan.ts";

export * from "./board.ts";
export * from "./cards.ts";
export * from "./distances.ts";
export * from "./house-rules.ts";
export * from "./rulings.ts";
export * from "./view.ts";
export type { ColditzEvent as Event } from "./view.ts";

/** What never changes. A place in a view is an index into `circles`. */
export const board = {
  circles: CIRCLES,
  obstacles: OBSTACLES,
  rooms: Object.fromEntries(Object.entries(ROOMS).map(([id, { wing, symbol }]) => [id, { wing, symbol }])),
  appel: APPEL,
  targets: TARGETS,
  posts: { inner: INNER_POSTS, outer: OUTER_POSTS },
  car: CAR,
  cards: { opportunity: OPPORTUNITY, security: SECURITY, equipment: SUPPLY, doOrDie: DO_OR_DIE },
};
