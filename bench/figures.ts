import { median, must, nth } from "../shared/core/lists.ts";

/** A figure over several runs. */
export interface Spread {
  median: number;
  min: number;
  max: number;
}

export type Spreads<Figures> = Record<keyof Figures, Spread>;

export function spreadOf(values: number[]): Spread {
  return { median: must(median(values)), min: Math.min(...values), max: Math.max(...values) };
}

export function spreadsOf<Figures extends Record<keyof Figures, number>>(runs: Figures[]): Spreads<Figures> {
  const names = Object.keys(nth(runs, 0)) as (keyof Figures)[];
  return Object.fromEntries(names.map((name) => [name, spreadOf(runs.map((run) => run[name]))])) as Spreads<Figures>;
}

/** By nearest rank. */
export function percentile(values: number[], percent: number): number {
  return nth(
    values.toSorted((a, b) => a - b),
    Math.ceil((percent / 100) * values.length) - 1,
  );
}

/** Three significant digits. */
export function shown(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function shownSpread({ median, min, max }: Spread): string {
  return min === max ? shown(median) : `${shown(median)} (${shown(min)}–${shown(max)})`;
}
