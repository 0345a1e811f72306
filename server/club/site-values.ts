import type { Db, Store } from "../store/store.ts";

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
