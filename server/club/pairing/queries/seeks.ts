import { sql, type SelectQueryBuilder } from "kysely";
import { unique } from "../../../../shared/core/lists.ts";
import type { Me } from "../../../../shared/protocol/club/home.ts";
import type { SeekCriteria } from "../../../../shared/protocol/club/pairing.ts";
import { DAY_MS } from "../../../platform/clock.ts";
import type { SeekRow } from "../../../store/club-tables.ts";
import { JobKind } from "../../../store/jobs.ts";
import type { Db } from "../../../store/store.ts";
import type { Tables } from "../../../store/tables.ts";
import { announce, playerTopic } from "../../../store/topics.ts";
import { addJobs } from "../../../store/writing.ts";
import { next } from "../../life.ts";
import type { Merger } from "../../people.ts";
import { namesOf } from "../../players/queries/players.ts";
import { SEEKS } from "../../topics.ts";
import { SEEK, type SeekEvent } from "../life.ts";

/** There is one job for each wish that somebody waits with, so no wish can crowd out another. */
export const PAIRING = new JobKind<SeekCriteria>("pairing", { atOnce: 8 });

export const seekTopic = (id: string): string => `seek ${id}`;
export const criteriaOf = ({ wish }: Pick<SeekRow, "wish">): SeekCriteria => JSON.parse(wish) as SeekCriteria;

function waiting(db: Db): SelectQueryBuilder<Tables, "seeks", SeekRow> {
  return db.selectFrom("seeks").selectAll().where("match_id", "is", null);
}

function announceSeeks(db: Db, seeks: SeekRow[]): void {
  for (const { id, player_id } of seeks) announce(db, SEEKS, seekTopic(id), playerTopic(player_id ?? ""));
}

export function seekAmong(db: Db, ids: string[]): Promise<SeekRow | undefined> {
  return db.selectFrom("seeks").selectAll().where("id", "in", ids).executeTakeFirst();
}

/** Oldest first. */
export function seeksWith(db: Db, wish: string, limit: number): Promise<SeekRow[]> {
  return waiting(db).where("wish", "=", wish).orderBy("created_at").limit(limit).execute();
}

export function seeksBy(db: Db, column: "player_id" | "source", id: string): Promise<SeekRow[]> {
  return waiting(db).where(column, "=", id).orderBy("created_at", "desc").orderBy("id").execute();
}

export async function seeksOf(db: Db, player: string): Promise<Me["seeks"]> {
  return (await seeksBy(db, "player_id", player)).map((seek) => ({ ...criteriaOf(seek), id: seek.id }));
}

/** Everybody's newest comes before anybody's second, so that one client cannot fill the hall. */
export async function shownSeeks(db: Db, limit: number): Promise<(SeekCriteria & { name: string; since: number })[]> {
  const turn = sql`row_number() over (partition by source order by created_at desc, id)`;
  const rows = await waiting(db).orderBy(turn).orderBy("created_at", "desc").orderBy("id").limit(limit).execute();
  const nameOf = await namesOf(
    db,
    rows.map(({ player_id }) => player_id),
  );
  return rows
    .toSorted((a, b) => a.created_at - b.created_at)
    .map((seek) => ({ ...criteriaOf(seek), name: seek.name ?? nameOf(seek.player_id ?? ""), since: seek.created_at }));
}

export function pairSoon(db: Db, seeks: Pick<SeekRow, "wish">[], now: number): Promise<void> {
  const wishes = unique(seeks.map(({ wish }) => wish));
  return addJobs(db, ...wishes.map((wish) => PAIRING.row(wish, criteriaOf({ wish }), now)));
}

export function wishesWaiting(db: Db): Promise<Pick<SeekRow, "wish">[]> {
  return db.selectFrom("seeks").select("wish").distinct().where("match_id", "is", null).execute();
}

export async function addSeek(db: Db, seek: SeekRow): Promise<void> {
  // One that was matched is kept for a while, so that its owner can learn of the match.
  await db
    .deleteFrom("seeks")
    .where("expires_at", "<", seek.created_at - DAY_MS)
    .where("match_id", "is not", null)
    .execute();
  await db
    .insertInto("seeks")
    .values(seek)
    .onConflict((row) => row.doNothing())
    .execute();
  announceSeeks(db, [seek]);
  await pairSoon(db, [seek], seek.created_at);
}

export async function prolongSeek(db: Db, id: string, expires_at: number): Promise<void> {
  await db.updateTable("seeks").set({ expires_at }).where("id", "=", id).execute();
}

/** Ends those of these seeks that their life says it ends. */
export async function befallSeeks(db: Db, seeks: SeekRow[], event: SeekEvent): Promise<void> {
  const ending = seeks.filter(({ lasting }) => next(SEEK, lasting ? "lasting" : "bound", event) === "ended");
  if (ending.length === 0) return;
  await db
    .deleteFrom("seeks")
    .where(
      "id",
      "in",
      ending.map(({ id }) => id),
    )
    .where("match_id", "is", null)
    .execute();
  announceSeeks(db, ending);
}

/** False if another process has seated it, or its owner has stopped looking. */
export async function claimSeek(db: Db, seek: SeekRow, match_id: string, seat: number): Promise<boolean> {
  const claim = db.updateTable("seeks").set({ match_id, seat }).where("id", "=", seek.id).where("match_id", "is", null);
  announceSeeks(db, [seek]);
  return (await claim.executeTakeFirst()).numUpdatedRows > 0;
}

export async function exportSeeks(db: Db, player: string): Promise<object[]> {
  const seeks = await db.selectFrom("seeks").selectAll().where("player_id", "=", player).execute();
  return seeks.map((seek) => ({ ...criteriaOf(seek), name: seek.name, since: seek.created_at, match: seek.match_id }));
}

export async function mergeSeeks(db: Db, { guest, player, session }: Merger): Promise<void> {
  const moved = db.updateTable("seeks").set({ player_id: player, credential: session }).where("player_id", "=", guest);
  announceSeeks(db, await moved.returningAll().execute());
}
