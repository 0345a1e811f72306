import { hasWon, opening } from "./rules.ts";
import { solve, type Values } from "./solver.ts";

/** The build puts its result in its place, since it takes a fifth of a second or more. */
export function chancesOfWinning(): Values {
  return solve(opening(), (position) => (position.ending ? Number(hasWon(position)) : null));
}
