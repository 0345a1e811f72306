import type { Holiday } from "../../../shared/protocol/club/holidays.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { DAY_MS } from "../../platform/clock.ts";
import { refuseField } from "../../platform/refusals.ts";
import type { HolidayRow } from "../../store/club-tables.ts";

export const YEAR_MS = 365 * DAY_MS;
/** A caller's clock may be a little ahead of ours. */
const LEEWAY_MS = 60_000;

type Span = Pick<HolidayRow, "began_at" | "ends_at">;

/** A day that is begun counts, so that many short holidays cannot add up to a long one. */
function daysIn({ began_at, ends_at }: Span): number {
  return Math.max(1, Math.ceil((ends_at - began_at - LEEWAY_MS) / DAY_MS));
}

function daysLeft(lastYear: Span[]): number {
  return lastYear.reduce<number>((left, span) => left - daysIn(span), LIMITS.holidayDays);
}

/** `lastYear` are the holidays that end, or have ended, within a year before `now`. */
export function holidayIn(lastYear: Span[], now: number): Holiday {
  return {
    until: lastYear.find(({ ends_at }) => ends_at > now)?.ends_at ?? null,
    daysLeft: Math.max(0, daysLeft(lastYear)),
  };
}

/** The holiday to store, if any, for one that is to end at `until`, or with null now. */
export function changeHoliday(lastYear: Span[], until: number | null, now: number): Span | null {
  const current = lastYear.find(({ ends_at }) => ends_at > now);
  if (until === null) return current ? { ...current, ends_at: now } : null;
  if (until <= now) throw refuseField("until", "inThePast");
  const wanted = { began_at: current?.began_at ?? now, ends_at: until };
  const days = daysLeft(lastYear.filter((span) => span !== current));
  if (daysIn(wanted) > days) throw refuseField("until", "holidayTooLong", { days: Math.max(0, days) });
  return wanted;
}
