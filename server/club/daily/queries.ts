import { sql, type AliasedRawBuilder, type SelectQueryBuilder } from "kysely";
import type { DailyTryRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import { finishedMatches } from "../matches/queries.ts";
import type { Merger } from "../people.ts";
import { everybody } from "../players/queries/players.ts";
import { sealedUntil } from "./days.ts";

export async function dealOf(db: Db, game: string, day: string): Promise<string | undefined> {
  const deals = db.selectFrom("deals").select("deal");
  return (await deals.where("game", "=", game).where("day", "=", day).executeTakeFirst())?.deal;
}

export async function addDeal(db: Db, game: string, day: string, deal: string): Promise<void> {
  await db
    .insertInto("deals")
    .values({ game, day, deal })
    .onConflict((row) => row.doNothing())
    .execute();
}

/** It breaks a key if the player has a try at that deal already. */
export async function addTry(db: Db, row: DailyTryRow): Promise<void> {
  await db.insertInto("daily_tries").values(row).execute();
}

export function triesOf(db: Db, player: string, day?: string): Promise<DailyTryRow[]> {
  const tries = db.selectFrom("daily_tries").selectAll().where("player_id", "=", player);
  return (day === undefined ? tries : tries.where("day", "=", day)).execute();
}

export async function daysPlayedOut(db: Db, player: string): Promise<string[]> {
  const days = db.selectFrom("daily_tries").select("day").distinct().where("player_id", "=", player);
  return (await days.where("played_out", "=", 1).execute()).map(({ day }) => day);
}

/** A few of the tries whose match has ended, and whose job has yet to say so. */
export async function unscored(
  db: Db,
  among: { game: string; day: string } | { player_id: string },
): Promise<string[]> {
  const rows = await db
    .selectFrom("daily_tries")
    .select("match_id")
    .where((eb) => eb.and(among))
    .where("ended_at", "is", null)
    .where((eb) => eb.exists(finishedMatches(db).where("id", "=", sql.ref<string>("daily_tries.match_id"))))
    .limit(10)
    .execute();
  return rows.map(({ match_id }) => match_id);
}

export async function scoreTry(db: Db, match: string, score: Partial<DailyTryRow>): Promise<void> {
  await db.updateTable("daily_tries").set(score).where("match_id", "=", match).execute();
}

/** Gives tries to a player. Of two at one deal, the one that began first counts, and the other is dropped. */
async function giveTries(db: Db, tries: DailyTryRow[], player: string): Promise<void> {
  for (const given of tries) {
    const own = (await triesOf(db, player, given.day)).find(({ game }) => game === given.game);
    const later = own && (own.began_at <= given.began_at ? given : own);
    if (later) await db.deleteFrom("daily_tries").where("match_id", "=", later.match_id).execute();
    await db.updateTable("daily_tries").set({ player_id: player }).where("match_id", "=", given.match_id).execute();
  }
}

export async function mergeTries(db: Db, { guest, player }: Merger): Promise<void> {
  await giveTries(db, await triesOf(db, guest), player);
}

/** For a try that a guest with no cookie began, and whose seat has since become a player's. */
export async function claimTry(db: Db, match: string, player: string): Promise<void> {
  const nobodys = db.selectFrom("daily_tries").selectAll().where("match_id", "=", match).where("player_id", "is", null);
  await giveTries(db, await nobodys.execute(), player);
}

/** `own` is a player's name, and is empty or null for a guest. */
export type Scored = Pick<DailyTryRow, "match_id" | "player_id" | "name" | "won" | "rounds" | "played_out"> & {
  own: string | null;
  tier: number;
};

/** The standings go by tier, and then by fewer rounds. A `late` try ended after the seal had lifted. */
export const TIER = { won: 0, lost: 1, stopped: 2, late: 3 } as const;

function tierOn(day: string): AliasedRawBuilder<number, "tier"> {
  return sql<number>`case
    when ended_at >= ${sealedUntil(day)} then ${sql.lit(TIER.late)}
    when won = 1 then ${sql.lit(TIER.won)}
    when played_out = 1 then ${sql.lit(TIER.lost)}
    else ${sql.lit(TIER.stopped)} end`.as("tier");
}

function scored(db: Db, game: string, day: string): SelectQueryBuilder<Tables, "daily_tries", Scored> {
  return db
    .selectFrom("daily_tries")
    .leftJoin(everybody(db).as("person"), "person.id", "player_id")
    .select([
      "match_id",
      "player_id",
      "daily_tries.name",
      "won",
      "rounds",
      "played_out",
      "person.name as own",
      tierOn(day),
    ])
    .where("game", "=", game)
    .where("day", "=", day)
    .where("ended_at", "is not", null)
    .where(sql`coalesce(person.banned, 0)`, "=", 0);
}

/** Best first. Among equals, whoever finished first comes first. */
export function standings(db: Db, game: string, day: string, offset: number, limit: number): Promise<Scored[]> {
  const best = scored(db, game, day).orderBy("tier").orderBy("rounds").orderBy("ended_at").orderBy("match_id");
  return best.offset(offset).limit(limit).execute();
}

export function scoreOf(db: Db, game: string, day: string, player: string): Promise<Scored | undefined> {
  return scored(db, game, day).where("player_id", "=", player).executeTakeFirst();
}

/** How many have each score. */
export function scoreCounts(
  db: Db,
  game: string,
  day: string,
): Promise<{ tier: number; rounds: number; count: number }[]> {
  const scores = db.selectFrom(scored(db, game, day).as("scored")).groupBy(["tier", "rounds"]);
  return scores.select(["tier", "rounds", sql<number>`count(*)`.as("count")]).execute();
}
