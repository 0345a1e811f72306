import { Refusal } from "../../platform/errors.ts";
import { hash } from "../../platform/tokens.ts";
import type { Store } from "../../store/store.ts";
import { foldName } from "./names.ts";

const WINDOW_MS = 15 * 60_000;
/** One address runs out long before it can lock a player out from everywhere else. */
const ATTEMPTS = { nameAndAddress: 10, name: 100, address: 100 };

/** Counts a try at a password, in the store, so that all processes share the count. One that succeeds is given back. */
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
    await db.deleteFrom("attempts").where("expires_at", "<=", now).execute();
    for (const [id, limit] of limits) {
      const { count, expires_at } = await db
        .insertInto("attempts")
        .values({ id, count: 1, expires_at: now + WINDOW_MS })
        .onConflict((row) => row.column("id").doUpdateSet((eb) => ({ count: eb("attempts.count", "+", 1) })))
        .returningAll()
        .executeTakeFirstOrThrow();
      const retryAfter = Math.ceil((expires_at - now) / 1000);
      if (count > limit)
        throw new Refusal(
          "rate_limited",
          `Too many wrong passwords. Try again in ${Math.ceil(retryAfter / 60)} minutes.`,
          { retryAfter },
        );
    }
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
