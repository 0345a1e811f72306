import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe } from "vitest";

export function findProgram(names: string[], alsoIn: string[] = []) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...alsoIn];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** `describe`, or where a program is missing, `describe.skip` with a loud line. CI fails on any skip. */
export function needing(present: unknown, advice: string) {
  if (present) return describe;
  process.stderr.write(`\n*** TESTS SKIPPED: ${advice} ***\n\n`);
  return describe.skip;
}
