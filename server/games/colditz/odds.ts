import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { range } from "../../../shared/core/lists.ts";
import type { State } from "./state.ts";
import { without } from "./wares.ts";

/** The chance of each total, by total. */
export type Spread = readonly number[];

const THROWS = range(36).map((index) => [Math.floor(index / 6) + 1, (index % 6) + 1] as const);

/** One throw, followed by whatever `then` gives for it. */
function throwThen(then: (double: boolean) => Spread): Spread {
  const spread: number[] = [0, 0];
  for (const [first, second] of THROWS) {
    then(first === second).forEach((chance, more) => {
      spread[first + second + more] = (spread[first + second + more] ?? 0) + chance / THROWS.length;
    });
  }
  return spread;
}

function poolOf(throws: number): Spread {
  const more = throws > 1 ? poolOf(throws - 1) : [1];
  return throwThen((double) => (double ? more : [1]));
}

/** The pips of one turn (COL-9). */
export const TURN_PIPS = poolOf(3);

const TOTALS: Spread[] = [[1]];

function totalOf(throws: number): Spread {
  return (TOTALS[throws] ??= throwThen(() => totalOf(throws - 1)));
}

/** The chance of covering a distance with a Do or Die card that nobody has read, from the public facts alone. */
export function daringChance(state: State, distance: number): number {
  const read = state.teams.flatMap(({ dared, doOrDie }) => (dared ? doOrDie : []));
  const unread = without(rulings(state).doOrDie, read);
  const chances = unread.flatMap((throws) => totalOf(throws).slice(distance));
  return chances.reduce((sum, chance) => sum + chance, 0) / unread.length;
}
