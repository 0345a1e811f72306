import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { migrate } from "./migrations.ts";
import { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

const TIMEOUT_MS = 5000;

export async function openPostgres(connectionString: string): Promise<Store> {
  // Our bigints are times in milliseconds, which a number holds exactly.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: 3 * TIMEOUT_MS,
    lock_timeout: TIMEOUT_MS,
    // A frozen process must not keep the locks of a commit that it began.
    idle_in_transaction_session_timeout: TIMEOUT_MS,
  });
  // A lost connection is reported by the query that meets it. Unheard, the event would end the process.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return new Store(db);
}
