import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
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
}
