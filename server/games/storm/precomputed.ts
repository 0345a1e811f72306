// The chances of winning under each choice of house rules. The build puts each function's result in its place, since it
// takes a fifth of a second or more. There are four functions so that a server reads only the results that it needs.
import type { Options } from "./options.ts";
import { hasWon, opening } from "./rules.ts";
import { solve, type Values } from "./solver.ts";

function chancesOfWinning(options: Options): Values {
  return solve(opening(options), (position) => (position.ending ? Number(hasWon(position)) : null));
}

export const standard = (): Values => chancesOfWinning({});
export const withShortMoves = (): Values => chancesOfWinning({ shortMoves: true });
export const withLastingKey = (): Values => chancesOfWinning({ lastingKey: true });
export const withBoth = (): Values => chancesOfWinning({ shortMoves: true, lastingKey: true });
