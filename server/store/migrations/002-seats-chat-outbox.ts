import type { CreateTableBuilder, Kysely } from "kysely";
import { convertMatch, type OldEntry, type OldMatch, type OldSnapshot } from "./002-conversion.ts";

type Db = Kysely<Record<string, object> & { matches: OldMatch; old_entries: OldEntry; snapshots: OldSnapshot }>;

const ROWS_PER_INSERT = 200;

function ofAMatch({ schema }: Db, table: string, key: string): CreateTableBuilder<string, string> {
  return schema
    .createTable(table)
    .addColumn("match_id", "text", (column) => column.notNull().references("matches.id").onDelete("cascade"))
    .addColumn(key, "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint(`${table}_key`, ["match_id", key]);
}

async function createTables(db: Db): Promise<void> {
  await ofAMatch(db, "log", "n")
    .addColumn("time", "bigint", (column) => column.notNull())
    .addColumn("once", "text")
    .addColumn("change", "text", (column) => column.notNull())
    .addColumn("events", "text", (column) => column.notNull())
    .addColumn("heard", "text", (column) => column.notNull())
    .execute();
  await ofAMatch(db, "seats", "seat")
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("holder", "integer")
    .addColumn("newcomers", "integer", (column) => column.notNull())
    .addColumn("due", "integer", (column) => column.notNull())
    .addColumn("deadline", "bigint")
    .addColumn("rank", "integer")
    .addColumn("finished_by", "text")
    .execute();
  await ofAMatch(db, "holders", "n")
    .addColumn("seat", "integer", (column) => column.notNull())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("player_id", "text")
    .execute();
  await ofAMatch(db, "chat", "n")
    .addColumn("id", "text", (column) => column.notNull())
    .addColumn("holder", "integer")
    .addColumn("name", "text")
    .addColumn("author", "text")
    .addColumn("player_id", "text")
    .addColumn("text", "text", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("outbox")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("data", "text", (column) => column.notNull())
    .addColumn("due_at", "bigint", (column) => column.notNull())
    .addColumn("tries", "integer", (column) => column.notNull())
    .addColumn("claim", "text")
    .execute();
  await db.schema.createIndex("outbox_by_due").on("outbox").column("due_at").execute();
  await db.schema.dropIndex("matches_by_wake").execute();
  await db.schema.createIndex("matches_by_wake").on("matches").columns(["wake_at", "id"]).execute();
}

async function moveMatch(db: Db, id: string): Promise<void> {
  const match = await db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
  const entries = await db.selectFrom("old_entries").selectAll().where("match_id", "=", id).orderBy("n").execute();
  const snapshot = await db.selectFrom("snapshots").selectAll().where("match_id", "=", id).executeTakeFirst();
  const { tables, outcome, state } = convertMatch(match, entries, snapshot);
  for (const [table, rows] of Object.entries(tables)) {
    for (let from = 0; from < rows.length; from += ROWS_PER_INSERT)
      await db
        .insertInto(table)
        .values(rows.slice(from, from + ROWS_PER_INSERT))
        .execute();
  }
  await db.updateTable("matches").set({ listing: outcome }).where("id", "=", id).execute();
  if (state) await db.updateTable("snapshots").set({ ledger: state }).where("match_id", "=", id).execute();
  else await db.deleteFrom("snapshots").where("match_id", "=", id).execute();
}

/** The log gets a new table, so that a process of the earlier version, in a rolling upgrade, cannot write to it. */
export async function up(db: Db): Promise<void> {
  await db.schema.alterTable("entries").renameTo("old_entries").execute();
  await createTables(db);
  for (const { id } of await db.selectFrom("matches").select("id").execute()) await moveMatch(db, id);
  await db.schema.dropTable("old_entries").execute();
  await db.schema.alterTable("matches").renameColumn("listing", "outcome").execute();
  await db.schema.alterTable("snapshots").renameColumn("ledger", "state").execute();
}
