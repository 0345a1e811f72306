import { ranked } from "../../../shared/core/lists.ts";
import type { PuzzleProgress } from "../../../shared/protocol/club/puzzles.ts";
import type { Puzzle } from "../../bots/puzzles/puzzle.ts";
import type { PuzzleResultRow } from "../../store/club-tables.ts";

/** About that of the easiest puzzles, so that a beginner gets those first. */
export const FIRST_RATING = 1100;
/** Elo's K, which is larger while a rating has little to go by. */
const STEP = { atFirst: 80, later: 40, after: 10 };

type Result = Pick<PuzzleResultRow, "rating" | "outcome">;

/** Elo against each puzzle's own rating, for first tries in the order of their ending. One that had help is left out. */
export function ratingAfter(results: readonly Result[]): number {
  const counted = results.filter(({ outcome }) => outcome === "solved" || outcome === "failed");
  const exact = counted.reduce((own, { rating, outcome }, index) => {
    const expected = 1 / (1 + 10 ** ((rating - own) / 400));
    return own + (index < STEP.after ? STEP.atFirst : STEP.later) * (Number(outcome === "solved") - expected);
  }, FIRST_RATING);
  return Math.round(exact);
}

/**
 * The puzzle nearest to the rating among those never tried, with another goal than the last if there is one about as
 * near. When all have been tried, it is one that is still unsolved, or else each in turn.
 */
function pick(puzzles: readonly Puzzle[], results: PuzzleResultRow[], rating: number, now: number): Puzzle | undefined {
  const byId = new Map(results.map((result) => [result.puzzle, result]));
  const lastGoal = puzzles.find(({ id }) => id === results.at(-1)?.puzzle)?.goal;
  const nearestFirst = ranked(
    puzzles,
    (puzzle) => -Math.abs(puzzle.rating - rating) - (puzzle.goal === lastGoal ? 60 : 0),
  );
  const unsolved = nearestFirst.filter(({ id }) => !byId.get(id)?.solved);
  const again = unsolved.length > 0 ? unsolved : puzzles;
  return unsolved.find(({ id }) => !byId.has(id)) ?? again[Math.floor(now / 1000) % again.length];
}

/** `ended` is in the order of ending, and `open` is a first try that is under way. Null for a game with no puzzles. */
export function progressIn(
  puzzles: readonly Puzzle[],
  ended: PuzzleResultRow[],
  open: PuzzleResultRow | undefined,
  now: number,
): PuzzleProgress | null {
  const rating = ratingAfter(ended);
  const next = pick(puzzles, ended, rating, now);
  if (!next) return null;
  const last = ended.at(-1);
  const latest = last?.outcome && {
    puzzle: last.puzzle,
    match: last.match_id,
    outcome: last.outcome,
    before: ratingAfter(ended.slice(0, -1)),
    at: last.ended_at ?? 0,
  };
  const solved = new Set(ended.filter((result) => result.solved).map(({ puzzle }) => puzzle));
  return {
    game: next.game,
    rating,
    solved: puzzles.filter(({ id }) => solved.has(id)).length,
    total: puzzles.length,
    next: open?.puzzle ?? next.id,
    match: open?.match_id ?? null,
    latest: latest ?? null,
  };
}
