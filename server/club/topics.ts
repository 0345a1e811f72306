// The club's topics that several features publish or follow. Those of matches are in store/topics.ts.

/** A player has been renamed or erased. */
export const NAMES = "names";
export const SEEKS = "seeks";
/** Anything that only the admin page shows. */
export const MODERATION = "moderation";
export const ANNOUNCEMENT = "announcement";
