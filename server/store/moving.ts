import type { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

/** Every table that is not copied match by match, each after those to which it refers. */
export const SITE_TABLES = [
  "players",
  "sessions",
  "accounts",
  "passkeys",
  "verifications",
  "secrets",
  "site",
  "attempts",
  "addresses",
  "blocks",
  "told",
  "reports",
  "admin_log",
  "results",
  "ratings",
  "seeks",
  "challenges",
  "tournaments",
  "entrants",
  "pairings",
  "announcements",
  "reviews",
  "outbox",
] as const satisfies (keyof Tables)[];

const ROWS_PER_INSERT = 200;

/** Copies them in one transaction, after the matches. A row that is there already stays as it is. */
export function copySiteTables(source: Store, target: Store): Promise<void> {
  return target.write(async (db) => {
    for (const table of SITE_TABLES) {
      const rows = await source.db.selectFrom(table).selectAll().execute();
      for (let from = 0; from < rows.length; from += ROWS_PER_INSERT)
        await db
          .insertInto(table)
          .values(rows.slice(from, from + ROWS_PER_INSERT))
          .onConflict((row) => row.doNothing())
          .execute();
    }
  });
}
