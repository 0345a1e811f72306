import { rate, rating, type Rating } from "openskill";
import { nth } from "../../../shared/core/lists.ts";
import { RANK } from "../../match/model/result.ts";
import type { RatingRow, ResultRow } from "../../store/club-tables.ts";
import type { RatingKey } from "./queries.ts";
import { shownRating } from "./ratings.ts";

// openskill would be a fifth of the server's start-up, so this file is loaded when a match is first rated.

/** Each seat's rating after one match. Every seat plays for itself, since one Ally can win without the others. */
export function afterMatch(before: Rating[], ranks: number[]): Rating[] {
  return rate(
    before.map((each) => [each]),
    { rank: ranks },
  ).map(([each]) => each as Rating);
}

export const newRating = (): Rating => rating();

/** Players who share a rank have drawn with each other, which would cost a strong winner points and pay a weak forfeiter. */
function bounded({ rank, how }: ResultRow, before: number, after: number): number {
  if (how === null) return after;
  if (rank === RANK.won) return Math.max(before, after);
  return rank === RANK.last ? Math.min(before, after) : after;
}

/** Rates one match. Gives each of its results with its change, and each new rating. */
export function rateMatch(
  results: ResultRow[],
  ratingOf: (key: RatingKey) => RatingRow | undefined,
): { result: ResultRow; rating: RatingRow }[] {
  const before = results.map(({ player_id, game, side }) => {
    const key = { player_id, game, side };
    return ratingOf(key) ?? { ...key, ...newRating(), matches: 0 };
  });
  const after = afterMatch(
    before,
    results.map(({ rank }) => rank),
  );
  return results.map((result, index) => {
    const [old, { mu, sigma }] = [nth(before, index), nth(after, index)];
    const rating = { ...old, mu: bounded(result, old.mu, mu), sigma, matches: old.matches + 1 };
    return { result: { ...result, rating_before: shownRating(old), rating_after: shownRating(rating) }, rating };
  });
}
