import { must } from "../core/lists.ts";

/** A game's state, or a match as a client knows it. The states of version 1 do not name their version. */
export interface Versioned {
  rulesVersion?: number;
}

/** What a new state is given, so that its rules can find their rulings. */
export function stamp(rulesVersion: number): Versioned {
  return rulesVersion === 1 ? {} : { rulesVersion };
}

/** A reader of one game's table of rulings, which has a row for each version. A released row never changes. */
export function rulingsFrom<Rulings>(table: Readonly<Record<number, Rulings>>): (match: Versioned) => Rulings {
  return ({ rulesVersion = 1 }) => must(table[rulesVersion], "rules version");
}
