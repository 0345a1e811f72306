import { sql, type Selectable } from "kysely";
import { Refusal } from "../../platform/errors.ts";
import { randomHex } from "../../platform/tokens.ts";
import type { PlayerRow } from "../../store/club-tables.ts";
import { brokeAKey } from "../../store/keys.ts";
import { JobKind } from "../../store/outbox.ts";
import type { Db } from "../../store/store.ts";
import { writeRows } from "../../store/writing.ts";
import { checkName, foldName, FORMER_PLAYER } from "./names.ts";

// The players table. These take a transaction from the caller, and serve the server and the host's commands alike.

export type Player = Selectable<PlayerRow>;

/** Matches that may be in memory, and whose holders have changed in the store. */
export const HOLDERS_CHANGED = new JobKind<{ matches: string[] }>("holders-changed");

export const banned = (): Refusal => new Refusal("forbidden", "You have been banned from this site.");

export function playerById(
  db: Db,
  id: string,
): Promise<Pick<Player, "id" | "name" | "admin" | "muted" | "banned"> | undefined> {
  return db
    .selectFrom("players")
    .select(["id", "name", "admin", "muted", "banned"])
    .where("id", "=", id)
    .executeTakeFirst();
}

export function findPlayer(db: Db, name: string): Promise<Player | undefined> {
  return db.selectFrom("players").selectAll().where("username", "=", foldName(name)).executeTakeFirst();
}

export async function playerNamed(db: Db, name: string): Promise<Player> {
  const player = await findPlayer(db, name);
  if (!player) throw new Refusal("not_found", "There is no player of that name.");
  return player;
}

/** Gives each id's name. One who has been erased is a former player. */
export async function namesOf(db: Db, ids: (string | null)[]): Promise<(id: string) => string> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  const rows =
    wanted.length > 0 ? await db.selectFrom("players").select(["id", "name"]).where("id", "in", wanted).execute() : [];
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? FORMER_PLAYER;
}

/** If there is someone of that `id` already, they stay as they are. */
export async function addGuest(db: Db, now: number, id: string = randomHex(12)): Promise<string> {
  const date = new Date(now).toISOString();
  const placeholders = { email: `${id}@players.invalid`, emailVerified: sql`false` };
  await db
    .insertInto("players")
    .values({ id, name: "", username: null, ...placeholders, createdAt: date, updatedAt: date })
    .onConflict((row) => row.doNothing())
    .execute();
  return id;
}

/** Names a guest, which makes them a player, or renames a player. */
export async function setName(db: Db, id: string, name: string, now: number): Promise<void> {
  checkName(name);
  try {
    await db
      .updateTable("players")
      .set({ name, username: foldName(name) })
      .where("id", "=", id)
      .execute();
  } catch (error) {
    throw brokeAKey(error) ? new Refusal("conflict", "That name is taken.") : error;
  }
  await tellMatches(db, id, now);
}

export async function unfinishedMatchesOf(db: Db, id: string): Promise<string[]> {
  const held = db.selectFrom("holders").select("match_id").distinct().where("player_id", "=", id);
  return (await held.where("ended_at", "is", null).execute()).map(({ match_id }) => match_id);
}

/** The update holds off another admin who is leaving at the same moment. */
export async function checkNotLastAdmin(db: Db, id: string): Promise<void> {
  const admins = await db
    .updateTable("players")
    .set({ admin: 1 })
    .where("admin", "=", 1)
    .returning(["id", "banned"])
    .execute();
  if (admins.some((admin) => admin.id !== id && !admin.banned)) return;
  const message = "You are this site's last admin. Make someone else an admin first.";
  throw new Refusal("conflict", message, { phrase: { key: "refusal.lastAdmin" } });
}

/** Has the player's unfinished and latest matches read their holders again. Any other is unlikely to be in memory. */
export async function tellMatches(db: Db, id: string, now: number): Promise<void> {
  const held = db.selectFrom("holders").select("match_id").where("player_id", "=", id);
  const rows = [
    ...(await held.where("ended_at", "is", null).execute()),
    ...(await held.where("ended_at", "is not", null).orderBy("ended_at", "desc").limit(50).execute()),
  ];
  const matches = [...new Set(rows.map(({ match_id }) => match_id))];
  if (matches.length > 0) await writeRows(db, { outbox: [HOLDERS_CHANGED.row(randomHex(8), { matches }, now)] });
}

/** Gives all that a guest has to the player as whom they have signed in. Their seats' tokens end with their old session. */
export async function mergeGuest(
  db: Db,
  guest: string,
  { player, session }: { player: string; session: string },
  now: number,
): Promise<void> {
  await tellMatches(db, guest, now);
  for (const table of ["holders", "chat", "results", "reports"] as const)
    await db.updateTable(table).set({ player_id: player }).where("player_id", "=", guest).execute();
  for (const table of ["addresses", "seeks"] as const)
    await db
      .updateTable(table)
      .set({ player_id: player, credential: session })
      .where("player_id", "=", guest)
      .execute();
  await db.updateTable("reports").set({ about_id: player }).where("about_id", "=", guest).execute();
  await db.deleteFrom("players").where("id", "=", guest).execute();
}

/** A report outlasts both its sender and its subject, without their names. */
async function anonymiseReports(db: Db, id: string): Promise<void> {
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
  await db.updateTable("reports").set({ player_id: null }).where("player_id", "=", id).execute();
}

/** Their matches, results and tournaments stay whole, under no name. Sessions and addresses go with the player's row. */
export async function forget(db: Db, id: string, now: number): Promise<void> {
  await tellMatches(db, id, now);
  await anonymiseReports(db, id);
  await db
    .updateTable("chat")
    .set({ text: "", name: FORMER_PLAYER, player_id: null })
    .where("player_id", "=", id)
    .execute();
  // What they said before they signed in has only their seat to go by.
  const held = db.selectFrom("holders").select(["match_id", "n"]).where("player_id", "=", id);
  await db
    .updateTable("chat")
    .set({ text: "" })
    .where(sql`(match_id, holder)`, "in", held as never)
    .execute();
  await db.updateTable("holders").set({ name: FORMER_PLAYER, player_id: null }).where("player_id", "=", id).execute();
  await db.updateTable("entrants").set({ withdrawn: 1 }).where("player_id", "=", id).execute();
  await db.deleteFrom("players").where("id", "=", id).execute();
}
