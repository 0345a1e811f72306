import { median, nth } from "../../shared/core/lists.ts";

/** Every interval is at 95%. */
const Z = 1.96;

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Share extends Estimate {
  count: number;
  of: number;
}

/** A proportion with Wilson's score interval, which stays honest at 0 and at 1. */
export function share(count: number, of: number): Share {
  if (of === 0) return { count, of, value: 0, low: 0, high: 1 };
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
  const reach = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
  return { count, of, value: count / of, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** A mean of two or more numbers, with the normal interval. */
export function meanOf(numbers: readonly number[]): Estimate {
  const value = numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
  const variance = numbers.reduce((sum, each) => sum + (each - value) ** 2, 0) / (numbers.length - 1);
  const reach = Z * Math.sqrt(variance / numbers.length);
  return { value, low: value - reach, high: value + reach };
}

/** A median, between the two order statistics that bracket it whatever the distribution. */
export function medianOf(numbers: readonly number[]): Estimate | null {
  const value = median(numbers);
  if (value === null) return null;
  const sorted = numbers.toSorted((a, b) => a - b);
  const outside = Math.max(0, Math.floor((sorted.length - Z * Math.sqrt(sorted.length)) / 2) - 1);
  return { value, low: nth(sorted, outside), high: nth(sorted, sorted.length - 1 - outside) };
}

/** The least of the numbers that nine in ten do not exceed. */
export function ninetiethPercentile(numbers: readonly number[]): number | null {
  return numbers.toSorted((a, b) => a - b)[Math.ceil((9 * numbers.length) / 10) - 1] ?? null;
}

export function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`;
}
