import { rate, rating, type Rating } from "openskill";
import type { RatingRow, ResultRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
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

/** Rates one match, whose results are given in the order of their seats, and notes each change beside its result. */
export async function applyResults(db: Db, results: ResultRow[]): Promise<void> {
  const before: RatingRow[] = [];
  for (const { player_id, game, side } of results) {
    const known = db
      .selectFrom("ratings")
      .selectAll()
      .where("player_id", "=", player_id)
      .where("game", "=", game)
      .where("side", "=", side);
    before.push((await known.executeTakeFirst()) ?? { player_id, game, side, ...newRating(), matches: 0 });
  }
  const after = afterMatch(
    before,
    results.map(({ rank }) => rank),
  );
  for (const [index, { match_id, seat }] of results.entries()) {
    const [old, { mu, sigma }] = [before[index] as RatingRow, after[index] as Rating];
    const changes = { mu, sigma, matches: old.matches + 1 };
    await db
      .insertInto("ratings")
      .values({ ...old, ...changes })
      .onConflict((row) => row.columns(["player_id", "game", "side"]).doUpdateSet(changes))
      .execute();
    const shown = { rating_before: shownRating(old), rating_after: shownRating({ mu }) };
    await db.updateTable("results").set(shown).where("match_id", "=", match_id).where("seat", "=", seat).execute();
  }
}
