import type { Life } from "../life.ts";

/**
 * A table before its start, as its host's doings affect it. It is `empty` while no person sits at it. Whoever is banned
 * or erased also loses their seat. Two people with a block between them cannot sit down together.
 */
// prettier-ignore
export const OPEN_TABLE: Life<"empty" | "peopled" | "started" | "deleted", "filled" | "ended"> = {
  empty:   { filled: "started", ended: "deleted", signedOut: "empty",   blocked: "empty",   banned: "deleted", erased: "deleted", timeUp: "deleted", gameOff: "deleted", restart: "empty" },
  peopled: { filled: "started", ended: "deleted", signedOut: "peopled", blocked: "peopled", banned: "peopled", erased: "peopled", timeUp: "deleted", gameOff: "deleted", restart: "peopled" },
  started: "final",
  deleted: "final",
};
