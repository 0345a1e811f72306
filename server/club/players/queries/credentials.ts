import { DAY_MS } from "../../../platform/clock.ts";
import { CREDENTIAL } from "../../../platform/credentials.ts";
import { refuse } from "../../../platform/refusals.ts";
import { randomHex } from "../../../platform/tokens.ts";
import type { Proof } from "../../../store/club-tables.ts";
import type { Db } from "../../../store/store.ts";
import { announce, playerTopic } from "../../../store/topics.ts";

// A credential is a session or a personal token. Every other key names one, and opens nothing once that has ended.

/** As long as browsers keep a cookie. Each day of use starts it afresh. */
export const SESSION_MS = 400 * DAY_MS;
const PROOF_MS = 10 * 60_000;

/** Those of these credentials that have not ended, and whose owner is neither banned nor erased. */
export async function validCredentials(db: Db, ids: string[], now: number): Promise<string[]> {
  const players = db.selectFrom("players").where("banned", "=", 0);
  const sessions = players
    .innerJoin("sessions as key", "key.userId", "players.id")
    .where("key.expiresAt", ">", new Date(now).toISOString())
    .where("key.id", "in", ids);
  const tokens = players.innerJoin("secrets as key", "key.player_id", "players.id").where("key.id", "in", ids);
  return (await sessions.select("key.id").unionAll(tokens.select("key.id")).execute()).map(({ id }) => id);
}

/** Whether a key that names this credential, or none, still works. */
export async function keyLives(db: Db, credential: string | null, now: number): Promise<boolean> {
  return credential === null || (await validCredentials(db, [credential], now)).length > 0;
}

export async function sessionsOf(db: Db, player: string): Promise<string[]> {
  return (await db.selectFrom("sessions").select("id").where("userId", "=", player).execute()).map(({ id }) => id);
}

export async function credentialsOfPlayer(db: Db, player: string): Promise<string[]> {
  const tokens = db.selectFrom("secrets").select("id").where("player_id", "=", player).where("kind", "=", "token");
  return [...(await sessionsOf(db, player)), ...(await tokens.execute()).map(({ id }) => id)];
}

interface NewSession {
  player: string;
  token: string;
  userAgent: string;
  proof: Proof | null;
}

/** Returns its id. */
export async function addSession(
  db: Db,
  { player, token, userAgent, proof }: NewSession,
  now: number,
): Promise<string> {
  const [id, createdAt, expiresAt] = [
    randomHex(16),
    new Date(now).toISOString(),
    new Date(now + SESSION_MS).toISOString(),
  ];
  const dates = { createdAt, updatedAt: createdAt, expiresAt };
  await db
    .insertInto("sessions")
    .values({ id, userId: player, token, userAgent, ...dates, proved_by: proof, proved_at: now })
    .execute();
  return id;
}

export async function noteProof(db: Db, session: string, proof: Proof, now: number): Promise<void> {
  await db.updateTable("sessions").set({ proved_by: proof, proved_at: now }).where("id", "=", session).execute();
}

/** What a session has shown in the last ten minutes, if anything. */
export async function recentProof(db: Db, session: string, now: number): Promise<Proof | null> {
  const query = db.selectFrom("sessions").select("proved_by").where("id", "=", session);
  return (await query.where("proved_at", ">", now - PROOF_MS).executeTakeFirst())?.proved_by ?? null;
}

export async function checkProof(db: Db, session: string, now: number): Promise<void> {
  if (await recentProof(db, session, now)) return;
  throw refuse("forbidden", "proof");
}

/** Has every process look again at a player's credentials, and at who they stand for. */
export async function doubtCredentials(db: Db, player: string): Promise<void> {
  announce(db, playerTopic(player), ...(await credentialsOfPlayer(db, player)).map((id) => CREDENTIAL + id));
}

export async function deleteSession(db: Db, id: string): Promise<void> {
  await db.deleteFrom("sessions").where("id", "=", id).execute();
}

export async function hasSessions(db: Db): Promise<boolean> {
  return (await db.selectFrom("sessions").select("id").limit(1).executeTakeFirst()) !== undefined;
}

/** Ends some of a player's sessions and tokens, and the links that they made. Returns whether one was a session. */
export async function deleteCredentials(db: Db, player: string, ids: string[]): Promise<boolean> {
  const sessions = await db
    .deleteFrom("sessions")
    .where("userId", "=", player)
    .where("id", "in", ids)
    .executeTakeFirst();
  await db.deleteFrom("secrets").where("player_id", "=", player).where("id", "in", ids).execute();
  await db.deleteFrom("secrets").where("credential", "in", ids).execute();
  announce(db, ...ids.map((id) => CREDENTIAL + id));
  return sessions.numDeletedRows > 0;
}
