import { ranked } from "../../../shared/core/lists.ts";
import type { RATINGS } from "../../../shared/protocol/club/ratings.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { RatingRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import { ratingRows } from "./queries.ts";

export const FIRST_RATING = 1500;
const PROVISIONAL_MATCHES = 10;

/** openskill's 25 ± 8.33, on the scale that chess players know. */
export function shownRating({ mu }: Pick<RatingRow, "mu">): number {
  return Math.round(FIRST_RATING + 40 * (mu - 25));
}

export function ratingInfo(row: RatingRow): { rating: number; matches: number; provisional: boolean } {
  return { rating: shownRating(row), matches: row.matches, provisional: row.matches < PROVISIONAL_MATCHES };
}

/** In a game with sides, the rating is that of the side which the player has played most. */
export async function ratingsOf(db: Db, player: string): Promise<Given<typeof RATINGS.profile>["ratings"]> {
  const rows = await ratingRows(db, player);
  const ratings: Awaited<ReturnType<typeof ratingsOf>> = {};
  for (const row of ranked(rows, ({ matches }) => matches)) {
    const main = (ratings[row.game] ??= ratingInfo(row));
    if (row.side) (main.sides ??= {})[row.side] = ratingInfo(row);
  }
  return ratings;
}
