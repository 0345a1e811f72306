import { sql, type Selectable } from "kysely";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { refuse, refuseForNow } from "../../platform/refusals.ts";
import { randomHex } from "../../platform/tokens.ts";
import type { Db } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import { announce } from "../../store/topics.ts";
import type { Merger } from "../people.ts";
import { everybody, playerById } from "../players/queries/players.ts";
import { MODERATION } from "../topics.ts";

const BLOCKS_PER_PLAYER = 500;

type Report = Selectable<Tables["reports"]>;

/** An act by an `admin`, or with null by the host's command. The log holds ids, and no names or texts. */
export interface Act {
  admin: string | null;
  at: number;
}

export interface About {
  player?: string | null;
  match?: string;
}

export async function logAct(db: Db, { admin, at }: Act, act: string, about: About = {}): Promise<void> {
  const row = {
    id: randomHex(8),
    at,
    admin_id: admin,
    act,
    player_id: about.player ?? null,
    match_id: about.match ?? null,
  };
  await db.insertInto("admin_log").values(row).execute();
  announce(db, MODERATION);
}

export function latestActs(db: Db, limit: number): Promise<Tables["admin_log"][]> {
  return db.selectFrom("admin_log").selectAll().orderBy("at", "desc").orderBy("id").limit(limit).execute();
}

/** Gives a test of whether either of two people has blocked the other. One of the two must be among `ids`. */
export async function blockedPairs(
  db: Db,
  ids: string[],
): Promise<(one: string | null, other: string | null) => boolean> {
  const query = db
    .selectFrom("blocks")
    .selectAll()
    .where((eb) => eb("player_id", "in", ids).or("blocked_id", "in", ids));
  const rows = ids.length > 0 ? await query.execute() : [];
  const pairs = new Set(rows.map(({ player_id, blocked_id }) => `${player_id} ${blocked_id}`));
  return (one, other) => pairs.has(`${one} ${other}`) || pairs.has(`${other} ${one}`);
}

export async function blockedNames(db: Db, player: string): Promise<string[]> {
  const blocked = db
    .selectFrom("blocks")
    .innerJoin(everybody(db).as("person"), "person.id", "blocked_id")
    .select("name");
  return (await blocked.where("player_id", "=", player).orderBy("name").execute()).map(({ name }) => name);
}

export async function addBlock(db: Db, player_id: string, blocked_id: string): Promise<void> {
  if ((await blockedNames(db, player_id)).length >= BLOCKS_PER_PLAYER)
    throw refuse("conflict", "tooManyBlocks", { most: BLOCKS_PER_PLAYER });
  await db
    .insertInto("blocks")
    .values({ player_id, blocked_id })
    .onConflict((row) => row.doNothing())
    .execute();
}

export async function deleteBlock(db: Db, player: string, blocked: string): Promise<void> {
  await db.deleteFrom("blocks").where("player_id", "=", player).where("blocked_id", "=", blocked).execute();
}

export async function addReport(db: Db, report: Omit<Report, "about_erased">): Promise<void> {
  const open = await db
    .selectFrom("reports")
    .select("id")
    .where("source", "=", report.source)
    .where("id", "!=", report.id)
    .execute();
  if (open.length >= LIMITS.openReportsPerSource) throw refuseForNow("tooManyReports", 3600, { count: open.length });
  await db
    .insertInto("reports")
    .values(report)
    .onConflict((row) => row.doNothing())
    .execute();
  announce(db, MODERATION);
}

/** Everybody's first report comes before anybody's second, so that one sender cannot bury the rest. */
export function openReports(db: Db, limit: number): Promise<Report[]> {
  const turn = sql`row_number() over (partition by source order by at)`;
  return db.selectFrom("reports").selectAll().orderBy(turn).orderBy("at").orderBy("id").limit(limit).execute();
}

export async function deleteReport(db: Db, id: string): Promise<void> {
  await db.deleteFrom("reports").where("id", "=", id).execute();
}

/** Reports about the player are left out, since they would tell who sent them. */
export async function exportModeration(db: Db, player: string): Promise<Record<string, unknown>> {
  const acts = db.selectFrom("admin_log").select(["at", "act", "match_id"]);
  return {
    reports: await db
      .selectFrom("reports")
      .select(["at", "match_id", "reason"])
      .where("player_id", "=", player)
      .execute(),
    blocks: await db.selectFrom("blocks").select("blocked_id").where("player_id", "=", player).execute(),
    admin_log: await acts.where((eb) => eb("player_id", "=", player).or("admin_id", "=", player)).execute(),
  };
}

export async function mergeModeration(db: Db, { guest, player }: Merger): Promise<void> {
  await db.updateTable("reports").set({ player_id: player }).where("player_id", "=", guest).execute();
  await db.updateTable("reports").set({ about_id: player }).where("about_id", "=", guest).execute();
  await db.updateTable("admin_log").set({ player_id: player }).where("player_id", "=", guest).execute();
  const blocked = await db
    .selectFrom("blocks")
    .select("blocked_id")
    .where("player_id", "=", guest)
    .where("blocked_id", "!=", player)
    .execute();
  const rows = blocked.map(({ blocked_id }) => ({ player_id: player, blocked_id }));
  if (rows.length > 0)
    await db
      .insertInto("blocks")
      .values(rows)
      .onConflict((row) => row.doNothing())
      .execute();
}

/** A report outlasts both its sender and its subject, without their names. Blocks go with the player's row. */
export async function anonymiseReports(db: Db, id: string): Promise<void> {
  const { name } = (await playerById(db, id)) ?? {};
  const escaped = name?.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const mention = new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, "giu");
  for (const report of await db.selectFrom("reports").select(["id", "reason"]).where("about_id", "=", id).execute()) {
    const reason = name ? report.reason.replace(mention, "…") : report.reason;
    await db
      .updateTable("reports")
      .set({ about_id: null, about_erased: 1, reason })
      .where("id", "=", report.id)
      .execute();
  }
  await db
    .updateTable("reports")
    .set({ player_id: null, source: randomHex(12) })
    .where("player_id", "=", id)
    .execute();
}
