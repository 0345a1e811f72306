import { Miner } from "../bots/puzzles/miner.ts";
import type { Puzzle } from "../bots/puzzles/puzzle.ts";
import { CliError } from "./cli-error.ts";
import { library } from "./library.ts";

export interface PuzzleFlags {
  count: string;
  seed: string;
  goal?: string;
  json?: boolean;
}

const MOST = 1000;

function lineFor({ id, difficulty, seat, goal, gain, solution }: Puzzle): string {
  const line = solution.map((action) => action.join(" ")).join(", ");
  return `${id}  ${difficulty}  seat ${seat}, ${goal} +${gain}: ${line}`;
}

/** Prints each puzzle as it is found. The JSON has one a line, and is what a game's `puzzles.json` holds. */
export function minePuzzles(id: string, { count: given, seed, goal, json }: PuzzleFlags): void {
  const games = library.current.filter((game) => game.puzzles);
  const game = games.find((each) => each.id === id.toLowerCase());
  if (!game)
    throw new CliError(`There are no puzzles of "${id}". These have some: ${games.map((each) => each.id).join(", ")}.`);
  const count = /^\d+$/.test(given) ? Number(given) : 0;
  if (count < 1 || count > MOST)
    throw new CliError(`--count: must be a whole number from 1 to ${MOST}, not "${given}".`);
  const goals = Object.keys(game.puzzles?.goals ?? {});
  if (goal !== undefined && !goals.includes(goal))
    throw new CliError(`--goal: must be one of ${goals.join(", ")}, not "${goal}".`);

  let found = 0;
  if (json) process.stdout.write("[");
  for (const puzzle of new Miner(game, count, goal).mine(seed)) {
    process.stdout.write(json ? `${found > 0 ? "," : ""}\n${JSON.stringify(puzzle)}` : `${lineFor(puzzle)}\n`);
    found++;
  }
  if (json) process.stdout.write("\n]\n");
  if (found < count) throw new CliError(`Only ${found} of ${count} puzzles were found.`);
}
