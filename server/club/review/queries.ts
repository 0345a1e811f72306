import type { SelectQueryBuilder } from "kysely";
import type { ReviewRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import { announce } from "../../store/topics.ts";

export const reviewTopic = (match: string): string => `review ${match}`;

export function reviewRow(db: Db, match: string): Promise<ReviewRow | undefined> {
  return db.selectFrom("reviews").selectAll().where("match_id", "=", match).executeTakeFirst();
}

export function reviewState(db: Db, match: string): Promise<Pick<ReviewRow, "progress" | "review"> | undefined> {
  return db.selectFrom("reviews").select(["progress", "review"]).where("match_id", "=", match).executeTakeFirst();
}

/** Each reviewed match's luck, as a JSON list by seat. Other features may join it. */
export function lucks(db: Db): SelectQueryBuilder<Tables, "reviews", Pick<ReviewRow, "match_id" | "luck">> {
  return db.selectFrom("reviews").select(["match_id", "luck"]);
}

/** False if the match has one already. */
export async function addReview(db: Db, match_id: string): Promise<boolean> {
  const added = db
    .insertInto("reviews")
    .values({ match_id, progress: 0 })
    .onConflict((row) => row.doNothing());
  return Boolean((await added.executeTakeFirst()).numInsertedOrUpdatedRows);
}

/** Its luck stays in the standings meanwhile. */
export async function discardReview(db: Db, match: string, stale: string): Promise<void> {
  await db
    .updateTable("reviews")
    .set({ progress: 0, work: null, review: null })
    .where("match_id", "=", match)
    .where("review", "=", stale)
    .execute();
  announce(db, reviewTopic(match));
}

export async function saveReview(db: Db, match: string, changes: Partial<ReviewRow>): Promise<void> {
  await db.updateTable("reviews").set(changes).where("match_id", "=", match).where("review", "is", null).execute();
  announce(db, reviewTopic(match));
}
