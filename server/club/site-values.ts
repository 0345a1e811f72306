import { sql } from "kysely";
import type { Db, Store } from "../store/store.ts";

// Single values, which any feature may keep.

export async function siteValue(db: Db, name: string): Promise<string | undefined> {
  return (await db.selectFrom("site").select("value").where("name", "=", name).executeTakeFirst())?.value;
}

export async function setSiteValue(db: Db, name: string, value: string): Promise<void> {
  await db
    .insertInto("site")
    .values({ name, value })
    .onConflict((row) => row.column("name").doUpdateSet({ value }))
    .execute();
}

/** A key that is made when it is first needed. If two processes make one at once, both get the same. */
export async function siteKey(store: Store, name: string, make: () => string): Promise<string> {
  const known = await siteValue(store.db, name);
  if (known !== undefined) return known;
  await store.write((db) =>
    db
      .insertInto("site")
      .values({ name, value: make() })
      .onConflict((row) => row.doNothing())
      .execute(),
  );
  return siteKey(store, name, make);
}

/** Raises a count, and so makes every other transaction that raises it wait for this one. */
export async function nextNumber(db: Db, name: string): Promise<number> {
  const { value } = await db
    .insertInto("site")
    .values({ name, value: "1" })
    .onConflict((row) => row.column("name").doUpdateSet({ value: sql`cast(cast(site.value as bigint) + 1 as text)` }))
    .returning("value")
    .executeTakeFirstOrThrow();
  return Number(value);
}
