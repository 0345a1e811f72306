import { Migrator, type Kysely, type Migration } from "kysely";
import type { Tables } from "./tables.ts";

/** A released migration is never edited. SQLite runs these outside a transaction, so each step can be repeated. */
export const MIGRATIONS: Record<string, Migration> = {
  "001-matches": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable("matches")
        .ifNotExists()
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("game", "text", (column) => column.notNull())
        .addColumn("visibility", "text", (column) => column.notNull())
        .addColumn("header", "text", (column) => column.notNull())
        .addColumn("created_at", "bigint", (column) => column.notNull())
        .addColumn("status", "text", (column) => column.notNull())
        .addColumn("listing", "text", (column) => column.notNull())
        .addColumn("wake_at", "bigint")
        .addColumn("finished_at", "bigint")
        .addColumn("damaged", "integer", (column) => column.notNull())
        .execute();
      await schema
        .createTable("entries")
        .ifNotExists()
        .addColumn("match_id", "text", (column) => column.notNull().references("matches.id").onDelete("cascade"))
        .addColumn("n", "integer", (column) => column.notNull())
        .addColumn("time", "bigint", (column) => column.notNull())
        .addColumn("once", "text")
        .addColumn("change", "text", (column) => column.notNull())
        .addColumn("events", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("entries_key", ["match_id", "n"])
        .execute();
      await schema
        .createTable("snapshots")
        .ifNotExists()
        .addColumn("match_id", "text", (column) => column.primaryKey().references("matches.id").onDelete("cascade"))
        .addColumn("n", "integer", (column) => column.notNull())
        .addColumn("ledger", "text", (column) => column.notNull())
        .execute();
      await schema
        .createTable("probe")
        .ifNotExists()
        .addColumn("id", "integer", (column) => column.primaryKey())
        .addColumn("time", "bigint", (column) => column.notNull())
        .execute();
      const indexes = {
        matches_by_age: ["visibility", "created_at", "id"],
        matches_by_status: ["visibility", "status", "created_at", "id"],
        matches_by_wake: ["wake_at"],
        matches_by_end: ["finished_at"],
      };
      for (const [name, columns] of Object.entries(indexes)) {
        await schema.createIndex(name).ifNotExists().on("matches").columns(columns).execute();
      }
    },
  },
};

/** Brings the tables up to date. A database that a newer version has migrated is refused before any write. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (tables.some(({ name }) => name === "kysely_migration")) {
    const applied = await db.selectFrom("kysely_migration").select("name").execute();
    const unknown = applied.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
    if (unknown)
      throw new Error(`it comes from a newer version of Postern (migration ${unknown.name}), so upgrade first`);
    if (applied.length === Object.keys(MIGRATIONS).length) return;
  }
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error instanceof Error ? error : new Error("a migration failed", { cause: error });
}
