import { DAY_MS } from "../../../platform/clock.ts";
import { hash, mint } from "../../../platform/tokens.ts";
import type { SecretRow } from "../../../store/club-tables.ts";
import type { Db } from "../../../store/store.ts";
import { keyLives } from "./credentials.ts";

// Personal tokens, sign-in links and invitations. Only their hashes are stored.

/** Tells a personal token from a seat's. */
export const TOKEN_PREFIX = "pst_";
export const QR_LINK_MS = 600_000;
export const HOST_LINK_MS = 7 * DAY_MS;

type Wanted = Pick<SecretRow, "kind"> &
  Partial<Pick<SecretRow, "player_id" | "label" | "uses_left" | "expires_at" | "credential">>;

/** With the same idempotency `key`, a second call makes nothing and gives the same secret. */
export async function makeSecret(
  db: Db,
  wanted: Wanted,
  now: number,
  key?: string,
): Promise<{ id: string; secret: string }> {
  const secret = (wanted.kind === "token" ? TOKEN_PREFIX : "") + mint(key, wanted.kind, wanted.player_id).slice(0, 48);
  const row = {
    player_id: null,
    label: "",
    uses_left: 1,
    expires_at: null,
    credential: null,
    ...wanted,
    id: hash("id", secret).slice(0, 16),
  };
  await db
    .insertInto("secrets")
    .values({ ...row, hash: hash(secret), created_at: now })
    .onConflict((each) => each.doNothing())
    .execute();
  return { id: row.id, secret };
}

/** A link or an invitation that would work now. */
export async function findSecret(
  db: Db,
  secret: string,
  kinds: SecretRow["kind"][],
  now: number,
): Promise<SecretRow | undefined> {
  const row = await db
    .selectFrom("secrets")
    .selectAll()
    .where("hash", "=", hash(secret))
    .where("kind", "in", kinds)
    .where("uses_left", ">", 0)
    .where("expires_at", ">", now)
    .executeTakeFirst();
  return row && (await keyLives(db, row.credential, now)) ? row : undefined;
}

/** Uses a link or an invitation up by one. Of two who try its last use at once, one gets undefined. */
export async function useSecret(
  db: Db,
  secret: string,
  kinds: SecretRow["kind"][],
  now: number,
): Promise<SecretRow | undefined> {
  const row = await findSecret(db, secret, kinds, now);
  if (!row) return undefined;
  return db
    .updateTable("secrets")
    .set((eb) => ({ uses_left: eb("uses_left", "-", 1) }))
    .where("id", "=", row.id)
    .where("uses_left", ">", 0)
    .returningAll()
    .executeTakeFirst();
}

export async function dropLinks(db: Db, player: string): Promise<void> {
  await db.deleteFrom("secrets").where("player_id", "=", player).where("kind", "=", "link").execute();
}

/** Ends every link that makes an admin. While the site has no admin, it makes a new one, and returns its secret. */
export async function renewAdminInvitation(db: Db, now: number): Promise<string | null> {
  await db
    .deleteFrom("secrets")
    .where((eb) => eb("kind", "=", "admin").or("expires_at", "<", now))
    .execute();
  const admins = db.selectFrom("players").select("id").where("admin", "=", 1).where("banned", "=", 0);
  if (await admins.limit(1).executeTakeFirst()) return null;
  return (await makeSecret(db, { kind: "admin", expires_at: now + HOST_LINK_MS }, now)).secret;
}

/** The secret is in the fragment, which reaches no log, and which a link preview does not use up. */
export function signInAddress(site: URL, field: "code" | "invitation", secret: string): string {
  return new URL(`sign-in#${field}=${secret}`, site).href;
}

export async function dropAdminInvitation(db: Db): Promise<void> {
  await db.deleteFrom("secrets").where("kind", "=", "admin").execute();
}

export async function dropInvitation(db: Db, id: string): Promise<void> {
  await db.deleteFrom("secrets").where("id", "=", id).where("kind", "=", "invitation").execute();
}

export async function openInvitations(
  db: Db,
  now: number,
): Promise<{ id: string; usesLeft: number; expiresAt: number }[]> {
  const invitations = db.selectFrom("secrets").selectAll().where("kind", "=", "invitation");
  const open = [];
  for (const row of await invitations
    .where("uses_left", ">", 0)
    .where("expires_at", ">", now)
    .orderBy("created_at")
    .execute())
    if (await keyLives(db, row.credential, now))
      open.push({ id: row.id, usesLeft: row.uses_left, expiresAt: row.expires_at ?? 0 });
  return open;
}

export function findToken(db: Db, token: string): Promise<SecretRow | undefined> {
  return db
    .selectFrom("secrets")
    .selectAll()
    .where("hash", "=", hash(token))
    .where("kind", "=", "token")
    .executeTakeFirst();
}
