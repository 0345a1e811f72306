import { houseRule } from "../../../shared/games/storm/house-rules.ts";
import { standard, withBoth, withLastingKey, withShortMoves } from "./precomputed.ts";
import type { Position } from "./rules.ts";
import { Solution, type Values } from "./solver.ts";

const SOLUTIONS = new Map<() => Values, Solution>();

function valuesFor(knight: Position): () => Values {
  const lastingKey = houseRule(knight, "lastingKey");
  if (houseRule(knight, "shortMoves")) return lastingKey ? withBoth : withShortMoves;
  return lastingKey ? withLastingKey : standard;
}

/** The chance of winning with best play, under this knight's house rules. It is read on first use. */
export function solved(knight: Position): Solution {
  const values = valuesFor(knight);
  const solution = SOLUTIONS.get(values) ?? new Solution(values());
  SOLUTIONS.set(values, solution);
  return solution;
}
