import type { MatchSession } from "../state/session.ts";

/** How much longer a daily deal's match is for its player's eyes alone. It is 0 for any other. */
export function sealedMs(session: MatchSession): number {
  return Math.max(0, (session.snapshot.daily?.sealedUntil ?? 0) - session.connection.serverTime());
}

/** Whether a link to the match is of use to others. A try at a puzzle is soon deleted, and would give its solution away. */
export function isShareable(session: MatchSession): boolean {
  return !session.snapshot.puzzle && sealedMs(session) === 0;
}
