import { createHash } from "node:crypto";
import { sql } from "kysely";
import { Refusal, StoreFailure } from "../platform/errors.ts";
import { APPLICATION } from "./postgres.ts";
import type { Db } from "./store.ts";
import type { Tables } from "./tables.ts";

// From SQLite to PostgreSQL, all or nothing.

/** Every table, each after those to which it refers. */
export const TABLES = [
  ...(["matches", "log", "holders", "chat", "seats", "snapshots", "outbox", "probe", "heartbeats", "outages"] as const),
  ...(["notes", "marks"] as const),
  ...(["players", "sessions", "accounts", "passkeys", "verifications", "secrets", "site", "attempts"] as const),
  ...(["addresses", "told", "blocks", "reports", "admin_log", "results", "ratings", "reviews"] as const),
  ...(["setups", "balances"] as const),
  ...(["seeks", "challenges", "holidays", "tournaments", "entrants", "pairings", "announcements"] as const),
  ...(["deals", "daily_tries", "puzzle_results"] as const),
] satisfies (keyof Tables)[];
type Table = (typeof TABLES)[number];
type Row = Record<string, unknown>;

/** A server writes to these even if nobody ever comes: its own keys, the link for the first admin, and the like. */
const REPLACEABLE: Table[] = ["site", "secrets", "probe", "heartbeats", "outages", "attempts", "verifications"];
const ROWS_PER_PAGE = 500;

/** A table's rows, whatever their order and whichever database they were read from. */
class Fingerprint {
  count = 0;
  private sum = 0n;

  add(rows: Row[]): void {
    // SQLite has a date as its text, and a boolean as 0 or 1.
    const plain = (value: unknown): unknown => (typeof value === "boolean" ? Number(value) : value);
    for (const row of rows) {
      const cells = Object.keys(row)
        .sort()
        .map((column) => [column, plain(row[column])]);
      this.sum += BigInt(`0x${createHash("sha256").update(JSON.stringify(cells)).digest("hex")}`);
    }
    this.count += rows.length;
  }

  equals(other: Fingerprint): boolean {
    return this.count === other.count && this.sum === other.sum;
  }
}

/** Keeps every other process out of the SQLite file. That fails while a server has it open. */
async function lockSource(source: Db): Promise<void> {
  await sql`pragma locking_mode = exclusive`.execute(source);
  try {
    await source.transaction().execute(() => Promise.resolve());
  } catch (error) {
    if (!(error instanceof StoreFailure && /locked|busy/i.test(error.reason))) throw error;
    throw new Refusal(
      "conflict",
      "A server is using the database in DATA_DIR, and what it saved from now on would be lost. Stop it, and run this again. Nothing was moved.",
    );
  }
}

/** The lock also keeps out a server that starts meanwhile. */
async function lockTarget(target: Db): Promise<void> {
  const { rows: users } = await sql`select 1 from pg_stat_activity
    where datname = current_database() and application_name = ${APPLICATION}`.execute(target);
  if (users.length > 0)
    throw new Refusal(
      "conflict",
      "A server is using the database at DATABASE_URL. Stop every server, and run this again. Nothing was moved.",
    );
  await sql`lock table ${sql.join(TABLES.map((table) => sql.table(table)))} in access exclusive mode`.execute(target);
  const used = [];
  for (const table of TABLES.filter((each) => !REPLACEABLE.includes(each)))
    if (await target.selectFrom(table).selectAll().limit(1).executeTakeFirst()) used.push(table);
  if (used.length > 0)
    throw new Refusal(
      "conflict",
      `The database at DATABASE_URL holds data already (${used.join(", ")}), and two sites cannot be merged. Create an empty database, name it in DATABASE_URL, and run this again. Nothing was moved.`,
    );
}

async function copyTable(source: Db, target: Db, table: Table): Promise<Fingerprint> {
  const sent = new Fingerprint();
  await target.deleteFrom(table).execute();
  for (let after: unknown = Number.MIN_SAFE_INTEGER; ;) {
    const { rows: page } = await sql<Row>`select rowid as row_place, * from ${sql.table(table)}
      where rowid > ${after} order by rowid limit ${ROWS_PER_PAGE}`.execute(source);
    if (page.length === 0) return sent;
    const rows = page.map(({ row_place, ...row }) => row);
    await target.insertInto(table).values(rows).execute();
    sent.add(rows);
    after = page.at(-1)?.row_place;
  }
}

async function readBack(target: Db, table: Table): Promise<Fingerprint> {
  const stored = new Fingerprint();
  await sql`declare moved cursor for select * from ${sql.table(table)}`.execute(target);
  for (let full = true; full;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_PER_PAGE)} from moved`.execute(target);
    stored.add(rows);
    full = rows.length === ROWS_PER_PAGE;
  }
  await sql`close moved`.execute(target);
  return stored;
}

/** Copies in one transaction, which commits only if every table reads back as it was sent. Returns the counts of rows. */
export async function moveAll(source: Db, postgres: Db): Promise<Map<Table, number>> {
  await lockSource(source);
  return postgres.transaction().execute(async (target) => {
    await lockTarget(target);
    const sent = new Map<Table, Fingerprint>();
    for (const table of TABLES) sent.set(table, await copyTable(source, target, table));
    for (const [table, fingerprint] of sent)
      if (!fingerprint.equals(await readBack(target, table)))
        throw new Refusal("conflict", `The table "${table}" did not read back as it was written. Nothing was moved.`);
    return new Map([...sent].map(([table, { count }]) => [table, count]));
  });
}
