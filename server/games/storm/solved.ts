import { chancesOfWinning } from "./precomputed.ts";
import { Solution } from "./solver.ts";

let whole: Solution | undefined;

/** The chance of winning with best play. It is read on first use. */
export function solved(): Solution {
  return (whole ??= new Solution(chancesOfWinning()));
}
