import { refuseForNow } from "../../../platform/refusals.ts";
import { hash } from "../../../platform/tokens.ts";
import type { Db, Store } from "../../../store/store.ts";
import { foldName } from "../names.ts";

// Limits that are counted in the store, so that all processes share them and a restart does not lift them.

const WINDOW_MS = 15 * 60_000;
/** One address runs out long before it can lock a player out from everywhere else. */
const ATTEMPTS = { nameAndAddress: 10, name: 100, address: 100 };

interface Limit {
  most: number;
  windowMs: number;
  /** What there have been too many of. */
  what: "wrongPasswords" | "mailsToRecipient";
}

/** Counts one more of whatever `id` names, or refuses it. */
export async function countTry(db: Db, id: string, { most, windowMs, what }: Limit, now: number): Promise<void> {
  await db.deleteFrom("attempts").where("expires_at", "<=", now).execute();
  const { count, expires_at } = await db
    .insertInto("attempts")
    .values({ id, count: 1, expires_at: now + windowMs })
    .onConflict((row) => row.column("id").doUpdateSet((eb) => ({ count: eb("attempts.count", "+", 1) })))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (count <= most) return;
  const retryAfter = Math.ceil((expires_at - now) / 1000);
  throw refuseForNow(what, retryAfter, { minutes: Math.ceil(retryAfter / 60) });
}

/** Counts a try at a password. One that succeeds is given back. */
export async function attempt<T>(
  store: Store,
  name: string,
  address: string,
  now: number,
  signIn: () => Promise<T>,
): Promise<T> {
  const limits = new Map([
    [hash("both", foldName(name), address), ATTEMPTS.nameAndAddress],
    [hash("name", foldName(name)), ATTEMPTS.name],
    [hash("address", address), ATTEMPTS.address],
  ]);
  await store.write(async (db) => {
    for (const [id, most] of limits) await countTry(db, id, { most, windowMs: WINDOW_MS, what: "wrongPasswords" }, now);
  });
  const result = await signIn();
  await store.write((db) =>
    db
      .updateTable("attempts")
      .set((eb) => ({ count: eb("count", "-", 1) }))
      .where("id", "in", [...limits.keys()])
      .execute(),
  );
  return result;
}
