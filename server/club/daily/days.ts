import { LIMITS } from "../../../shared/protocol/limits.ts";
import { DAY_MS } from "../../platform/clock.ts";
import { refuse } from "../../platform/refusals.ts";

// A day is UTC's, and is written YYYY-MM-DD, so days compare as text.

export function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function endOf(day: string): number {
  return Date.parse(day) + DAY_MS;
}

/** When the day's seed and lines become public. A try that ends later could have copied them, so it gets no place. */
export function sealedUntil(day: string): number {
  return endOf(day) + LIMITS.dailyGraceMs;
}

/** Today, unless a day is given. Refuses one that has no deal. */
export function dayAsked(given: string | undefined, now: number): string {
  const day = given ?? dayAt(now);
  if (day > dayAt(now) || day < dayAt(now - LIMITS.dailyDays * DAY_MS))
    throw refuse("not_found", "noDeal", { days: LIMITS.dailyDays });
  return day;
}

/** How many of these days run without a gap up to today. A streak is not broken until today is over. */
export function streakIn(days: readonly string[], now: number): number {
  const played = new Set(days);
  const latest = played.has(dayAt(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (played.has(dayAt(latest - streak * DAY_MS))) streak++;
  return streak;
}
