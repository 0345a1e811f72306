import { sql } from "kysely";
import type { RatingRow, ResultRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import type { Merger } from "../people.ts";
import { everybody } from "../players/queries/players.ts";

/** The side that the player has played most, and of two that are level the first by name. */
const IS_MAIN_SIDE = sql<boolean>`not exists (select 1 from ratings as other
  where other.player_id = ratings.player_id and other.game = ratings.game
  and (other.matches > ratings.matches or other.matches = ratings.matches and other.side < ratings.side))`;

export type RatingKey = Pick<RatingRow, "player_id" | "game" | "side">;

export function ratingRows(db: Db, player?: string): Promise<RatingRow[]> {
  const all = db.selectFrom("ratings").selectAll().orderBy("game").orderBy("side");
  return (player === undefined ? all : all.where("player_id", "=", player)).execute();
}

export async function putRating(db: Db, row: RatingRow): Promise<void> {
  const { mu, sigma, matches } = row;
  await db
    .insertInto("ratings")
    .values(row)
    .onConflict((each) => each.columns(["player_id", "game", "side"]).doUpdateSet({ mu, sigma, matches }))
    .execute();
}

export async function deleteRating(db: Db, { player_id, game, side }: RatingKey): Promise<void> {
  await db
    .deleteFrom("ratings")
    .where("player_id", "=", player_id)
    .where("game", "=", game)
    .where("side", "=", side)
    .execute();
}

export function leaders(
  db: Db,
  game: string,
  side: string | undefined,
  offset: number,
  limit: number,
): Promise<(RatingRow & { name: string })[]> {
  return db
    .selectFrom("ratings")
    .innerJoin(everybody(db).as("person"), "person.id", "player_id")
    .selectAll("ratings")
    .select("name")
    .where("game", "=", game)
    .where("banned", "=", 0)
    .where(side ? sql<boolean>`side = ${side}` : IS_MAIN_SIDE)
    .orderBy("mu", "desc")
    .orderBy("player_id")
    .limit(limit)
    .offset(offset)
    .execute();
}

export function resultsOfMatch(db: Db, match: string): Promise<ResultRow[]> {
  return db.selectFrom("results").selectAll().where("match_id", "=", match).orderBy("seat").execute();
}

/** Newest first. */
export function resultsOfPlayer(db: Db, player: string, limit: number): Promise<ResultRow[]> {
  const own = db.selectFrom("results").selectAll().where("player_id", "=", player);
  return own.orderBy("ended_at", "desc").orderBy("n", "desc").orderBy("match_id").limit(limit).execute();
}

/** The rated results whose numbers are above `after`, up to `through`, in the order in which they were rated. */
export function ratedResults(db: Db, after: number, through: number): Promise<ResultRow[]> {
  return db
    .selectFrom("results")
    .selectAll()
    .where("n", ">", after)
    .where("n", "<=", through)
    .orderBy("n")
    .orderBy("seat")
    .execute();
}

/** Returns how many of them were new. */
export async function addResults(db: Db, results: ResultRow[]): Promise<number> {
  return (
    await db
      .insertInto("results")
      .values(results)
      .onConflict((row) => row.doNothing())
      .returning("seat")
      .execute()
  ).length;
}

export async function putRatingChange(
  db: Db,
  { match_id, seat, rating_before, rating_after }: ResultRow,
): Promise<void> {
  await db
    .updateTable("results")
    .set({ rating_before, rating_after })
    .where("match_id", "=", match_id)
    .where("seat", "=", seat)
    .execute();
}

/** Over a player's latest `counted` results. */
export function headToHead(
  db: Db,
  player: string,
  counted: number,
  limit: number,
): Promise<{ name: string; played: number; ahead: number; behind: number }[]> {
  const own = db.selectFrom("results").select(["match_id", "rank"]).where("player_id", "=", player);
  return db
    .selectFrom(own.orderBy("ended_at", "desc").limit(counted).as("own"))
    .innerJoin("results", "results.match_id", "own.match_id")
    .innerJoin(everybody(db).as("person"), "person.id", "results.player_id")
    .select([
      "name",
      sql<number>`count(*)`.as("played"),
      sql<number>`count(*) filter (where own.rank < results.rank)`.as("ahead"),
      sql<number>`count(*) filter (where own.rank > results.rank)`.as("behind"),
    ])
    .where("person.id", "!=", player)
    .where("name", "!=", "")
    .groupBy("name")
    .orderBy("played", "desc")
    .orderBy("name")
    .limit(limit)
    .execute();
}

/** A guest has no ratings. */
export async function mergeResults(db: Db, { guest, player }: Merger): Promise<void> {
  await db.updateTable("results").set({ player_id: player }).where("player_id", "=", guest).execute();
}
