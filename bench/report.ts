import { nth } from "../shared/core/lists.ts";
import { shown } from "./figures.ts";

export interface Target {
  name: string;
  value: number;
  bound: string;
  met: boolean;
}

/** What a trial found. The first row of a table is its heading. */
export interface Report {
  figures: object;
  tables: string[][][];
  targets: Target[];
}

/** Says what is under way, apart from the results. */
export function progress(step: string): void {
  console.error(`  ${step}`);
}

export function atMost(name: string, value: number, limit: number): Target {
  return { name, value, bound: `at most ${shown(limit)}`, met: value <= limit };
}

export function targetTable(targets: Target[]): string[][] {
  return [
    ["Figure", "Target", "Measured", ""],
    ...targets.map(({ name, value, bound, met }) => [name, bound, shown(value), met ? "met" : "**missed**"]),
  ];
}

export function markdown(table: string[][]): string {
  const widths = nth(table, 0).map((_heading, column) => Math.max(...table.map((row) => nth(row, column).length)));
  const rows = table.toSpliced(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return rows.map((row) => `| ${row.map((cell, column) => cell.padEnd(nth(widths, column))).join(" | ")} |\n`).join("");
}
