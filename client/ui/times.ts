import { useEffect, useState } from "preact/hooks";
import { language } from "../app/language.ts";
import { serverNow } from "../app/time.ts";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** The reader's own form of the page's language, such as en-GB. */
const locale = (): string => navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

/** In the largest unit of which there are at least two, rounded down. */
function inUnits(ms: number): [count: number, unit: "day" | "hour" | "minute"] {
  const [unit, size] = UNITS.find(([, each]) => ms >= 2 * each) ?? UNITS[2];
  return [Math.max(1, Math.floor(ms / size)), unit];
}

/** Such as "5 min" or "3 days". */
export function duration(ms: number): string {
  const [count, unit] = ms < UNITS[2][1] ? [Math.max(0, Math.floor(ms / 1000)), "second"] : inUnits(ms);
  return new Intl.NumberFormat(language, { style: "unit", unit }).format(count);
}

/** Such as "2 hours ago". */
export function ago(ms: number): string {
  const [count, unit] = inUnits(ms);
  const format = new Intl.RelativeTimeFormat(language, { numeric: "auto", style: "short" });
  return ms < UNITS[2][1] ? format.format(0, "second") : format.format(-count, unit);
}

export function day(time: number): string {
  return new Intl.DateTimeFormat(locale(), { weekday: "short", day: "numeric", month: "short" }).format(time);
}

/** A time in the reader's own zone. */
export function when(time: number): string {
  const date = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  return new Intl.DateTimeFormat(locale(), {
    ...date,
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  }).format(time);
}

/** As a date or time input holds it: in the reader's own zone, to the minute. */
export function asInput(time: number): string {
  return new Date(time - 60_000 * new Date(time).getTimezoneOffset()).toISOString().slice(0, 16);
}

/** The server's time. What shows it is drawn again at each interval. */
export function useNow(intervalMs: number): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), intervalMs);
    return () => clearInterval(timer);
  }, []);
  return serverNow();
}
