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

export async function addGuest(db: Db, now: number): Promise<string> {
  const [id, date] = [randomHex(12), new Date(now).toISOString()];
  const placeholders = { email: `${id}@players.invalid`, emailVerified: sql`false` };
  await db
    .insertInto("players")
    .values({ id, name: "", username: null, ...placeholders, createdAt: date, updatedAt: date })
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

/** Gives a guest's seats, results, chat and notices to the player as whom they have signed in. */
export async function mergeGuest(db: Db, guest: string, player: string, now: number): Promise<void> {
  await tellMatches(db, guest, now);
  for (const table of ["holders", "chat", "results", "addresses"] as const)
    await db.updateTable(table).set({ player_id: player }).where("player_id", "=", guest).execute();
  await db.deleteFrom("players").where("id", "=", guest).execute();
}

/** Their matches, results and tournaments stay whole, under no name. Sessions and addresses go with the player's row. */
export async function forget(db: Db, id: string, now: number): Promise<void> {
  await tellMatches(db, id, now);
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
