import { sql, type Selectable, type SelectQueryBuilder } from "kysely";
import type { Refusal } from "../../../platform/errors.ts";
import { refuse } from "../../../platform/refusals.ts";
import { randomHex } from "../../../platform/tokens.ts";
import type { PlayerRow } from "../../../store/club-tables.ts";
import { brokeAKey } from "../../../store/keys.ts";
import type { Db } from "../../../store/store.ts";
import type { Tables } from "../../../store/tables.ts";
import { announce } from "../../../store/topics.ts";
import { tellMatches } from "../../matches/queries.ts";
import { MODERATION, NAMES } from "../../topics.ts";
import { checkName, foldName, FORMER_PLAYER } from "../names.ts";
import { doubtCredentials } from "./credentials.ts";

// The players table. These serve the server and the host's commands alike.

export type Player = Pick<Selectable<PlayerRow>, "id" | "name" | "admin" | "muted" | "banned">;
export type Flags = Partial<Record<"admin" | "muted" | "banned", boolean>>;

export const banned = (): Refusal => refuse("forbidden", "banned");

/** Players and guests. A guest's name is empty. Other features may join it. */
export function everybody(db: Db): SelectQueryBuilder<Tables, "players", Player> {
  return db.selectFrom("players").select(["id", "name", "admin", "muted", "banned"]);
}

export function playerById(db: Db, id: string): Promise<Player | undefined> {
  return everybody(db).where("id", "=", id).executeTakeFirst();
}

export function findPlayer(db: Db, name: string): Promise<Player | undefined> {
  return everybody(db).where("username", "=", foldName(name)).executeTakeFirst();
}

export async function playerNamed(db: Db, name: string): Promise<Player> {
  const player = await findPlayer(db, name);
  if (!player) throw refuse("not_found", "noPlayer");
  return player;
}

/** By name. With `search`, only those whose name has it. */
export function listPlayers(
  db: Db,
  { search = "", ids, limit = 1e9 }: { search?: string; ids?: string[]; limit?: number },
): Promise<Player[]> {
  if (ids?.length === 0) return Promise.resolve([]);
  const pattern = `%${foldName(search).replace(/[%_!]/g, "!$&")}%`;
  const found = everybody(db).where(sql<boolean>`username like ${pattern} escape '!'`);
  return (ids ? found.where("id", "in", ids) : found).orderBy("username").limit(limit).execute();
}

export function sanctionedGuests(db: Db, limit: number): Promise<Player[]> {
  return everybody(db)
    .where("username", "is", null)
    .where((eb) => eb("muted", "=", 1).or("banned", "=", 1))
    .orderBy("createdAt", "desc")
    .limit(limit)
    .execute();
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
  const isRenaming = Boolean((await playerById(db, id))?.name);
  try {
    await db
      .updateTable("players")
      .set({ name, username: foldName(name) })
      .where("id", "=", id)
      .execute();
  } catch (error) {
    throw brokeAKey(error) ? refuse("conflict", "nameTaken") : error;
  }
  announce(db, MODERATION, ...(isRenaming ? [NAMES] : []));
  await doubtCredentials(db, id);
  await tellMatches(db, id, now);
}

export async function setFlag(db: Db, id: string, flag: keyof Flags, value: boolean): Promise<void> {
  await db
    .updateTable("players")
    .set({ [flag]: Number(value) })
    .where("id", "=", id)
    .execute();
  await doubtCredentials(db, id);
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
  throw refuse("conflict", "lastAdmin");
}

export function ownRow(db: Db, id: string): Promise<object | undefined> {
  return everybody(db).select("createdAt").where("id", "=", id).executeTakeFirst();
}

/** Their sessions, passkeys and tokens go with the row. */
export async function deletePlayer(db: Db, id: string): Promise<void> {
  await doubtCredentials(db, id);
  const gone = await db.deleteFrom("players").where("id", "=", id).returning("name").execute();
  if (gone.some(({ name }) => name)) announce(db, NAMES);
}
