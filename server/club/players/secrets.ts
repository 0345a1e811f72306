import { DAY_MS } from "../../platform/clock.ts";
import { hash, mint } from "../../platform/tokens.ts";
import type { SecretRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";

// Personal tokens, sign-in links and invitations. Only their hashes are stored.

/** Tells a personal token from a seat's. */
export const TOKEN_PREFIX = "pst_";
export const QR_LINK_MS = 600_000;
export const HOST_LINK_MS = 7 * DAY_MS;

type Wanted = Pick<SecretRow, "kind"> & Partial<Pick<SecretRow, "player_id" | "label" | "uses_left" | "expires_at">>;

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

/** Uses a link or an invitation up by one. Of two who try its last use at once, one gets undefined. */
export function useSecret(
  db: Db,
  secret: string,
  kinds: SecretRow["kind"][],
  now: number,
): Promise<SecretRow | undefined> {
  return db
    .updateTable("secrets")
    .set((eb) => ({ uses_left: eb("uses_left", "-", 1) }))
    .where("hash", "=", hash(secret))
    .where("kind", "in", kinds)
    .where("uses_left", ">", 0)
    .where("expires_at", ">", now)
    .returningAll()
    .executeTakeFirst();
}

/** The secret is in the fragment, which reaches no log, and which a link preview does not use up. */
export function signInAddress(site: URL, field: "code" | "invitation", secret: string): string {
  return new URL(`sign-in#${field}=${secret}`, site).href;
}
