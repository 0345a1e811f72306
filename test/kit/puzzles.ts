import { library } from "../../server/cli/library.ts";
import { dayAt } from "../../server/club/daily/days.ts";
import { Run } from "../../server/engine/run.ts";
import { DAY_MS } from "../../server/platform/clock.ts";
import { matchKey, seededRandom, seedFrom } from "../../shared/core/random.ts";
import { TestMatch } from "./matches.ts";

export const PUZZLE_GAMES = library.current.filter((game) => game.puzzles);

export async function collectionOf(id) {
  return (await library.find(id).puzzles.collection()).default;
}

/** A try in which the label fixes the dice, and deals afresh all that the puzzle's seat cannot see. */
export function tryIn({ game: id, rulesVersion, options, seats, position, goal, gain, seat }, label) {
  const game = library.find(id, rulesVersion);
  const world = game.imagine(JSON.parse(position), seat, seededRandom(label));
  const origin = { position: world, resigned: [], aim: { goal, gain, seat } };
  return Run.start(game, options, seats, matchKey(seedFrom(label), []), origin).run;
}

export function solves(puzzle, label) {
  const run = tryIn(puzzle, label);
  for (const action of puzzle.solution) run.perform({ seat: puzzle.seat, action });
  return run.outcome?.winners.includes(puzzle.seat) ?? false;
}

/** The match of an answer from `POST /daily/:game` or `POST /puzzles/:id/attempts`. */
export function ownMatch(server, { id, seat, token }) {
  const match = Object.assign(new TestMatch(server, id, [], ""), { seat });
  match.tokens[seat] = token;
  return match;
}

export async function playLine(match, actions) {
  let snapshot;
  for (const action of actions) snapshot = await match.act(match.seat, action);
  return snapshot;
}

/** A day whose deals are no longer sealed, at whatever hour a test runs. Yesterday's are, for the first hour. */
export const openDay = () => dayAt(Date.now() - 2 * DAY_MS);
