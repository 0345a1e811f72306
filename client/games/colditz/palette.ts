import type { Wing } from "../../../shared/games/colditz/cards.ts";

/** World pixels to one step of the plan. */
export const CELL = 40;
/** The paper round the plan. */
export const MARGIN = 18;
export const RADIUS = 0.36 * CELL;

export const INK = 0x2b2823;
export const PAPER = 0xe9dfc3;
export const CHALK = 0xfbf6e6;
export const MASONRY = 0x4d4840;
export const STAMP = 0x9c2f24;
export const EARTH = 0x8a5a2e;
export const LAMP = 0xf7d33f;
export const SAFE = 0x79b2dd;

export const WING_FLOORS: Record<Wing, number> = { north: 0xecd9ae, east: 0xe9c9b4, south: 0xd8ddb4, west: 0xcfdad8 };
