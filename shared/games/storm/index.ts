import { SQUARES, START } from "./castle.ts";
import { RESULTS, SCENE_OF, TABLES } from "./scenes.ts";

export * from "./castle.ts";
export * from "./house-rules.ts";
export * from "./scenes.ts";
export type * from "./view.ts";
export type { StormEvent as Event } from "./view.ts";

/** What never changes. `scenes` goes by a square's number, and each of `tables` by the die. */
export const board = { squares: SQUARES, start: START, scenes: SCENE_OF, tables: TABLES, results: RESULTS };
