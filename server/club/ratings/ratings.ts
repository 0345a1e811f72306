import { rate, rating, type Rating } from "openskill";
import { ranked } from "../../../shared/core/lists.ts";
import type { PLAYERS } from "../../../shared/protocol/club/players.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { RatingRow, ResultRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";

const PROVISIONAL_MATCHES = 10;

/** openskill's 25 ± 8.33, on the scale that chess players know. */
export function shownRating({ mu }: Pick<Rating, "mu">): number {
  return Math.round(1500 + 40 * (mu - 25));
}

export function ratingInfo(row: RatingRow): { rating: number; matches: number; provisional: boolean } {
  return { rating: shownRating(row), matches: row.matches, provisional: row.matches < PROVISIONAL_MATCHES };
}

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

/** In a game with sides, the rating is that of the side which the player has played most. */
export async function ratingsOf(db: Db, player: string): Promise<Given<typeof PLAYERS.profile>["ratings"]> {
  const rows = await db.selectFrom("ratings").selectAll().where("player_id", "=", player).orderBy("side").execute();
  const ratings: Awaited<ReturnType<typeof ratingsOf>> = {};
  for (const row of ranked(rows, ({ matches }) => matches)) {
    const main = (ratings[row.game] ??= ratingInfo(row));
    if (row.side) (main.sides ??= {})[row.side] = ratingInfo(row);
  }
  return ratings;
}
