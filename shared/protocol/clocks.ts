import type { TimeControl } from "./protocol.ts";

const DAY_SECONDS = 86_400;

/** Whether the players are not expected to be there at the same time. */
export function isByDays(clock: TimeControl): boolean {
  return clock.kind === "days" || (clock.kind === "bank" && clock.seconds >= DAY_SECONDS);
}

/** Whether the players must all be there at once, or lose time. */
export function isLive(clock: TimeControl): boolean {
  return clock.kind !== "none" && !isByDays(clock);
}
