import { Kysely, PostgresDialect, sql, type PostgresPool, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { StoreFailure } from "../platform/errors.ts";
import { brokeAKey } from "./keys.ts";
import { migrate } from "./migrations/index.ts";
import { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

const TIMEOUT_MS = 5000;
/** The name under which PostgreSQL lists the connections of our servers and commands. */
export const APPLICATION = "postern";

/**
 * pg's `query_timeout` only rejects the promise: the query may still arrive, and the pool would hand its connection
 * out again. Here a connection is closed after any failure. One that gave no answer takes its whole pool with it,
 * since after a failover the others are as dead.
 */
class CarefulPool implements PostgresPool {
  private pool: pg.Pool;

  constructor(private readonly config: pg.PoolConfig) {
    this.pool = this.newPool();
  }

  async connect(): Promise<PostgresPoolClient> {
    const { pool } = this;
    const client = await pool.connect().catch((error: unknown) => Promise.reject(new StoreFailure(error)));
    let failure: StoreFailure | null = null;
    const query = async (sql: string, parameters: unknown[]): Promise<pg.QueryResult> => {
      if (failure) throw failure;
      try {
        return await client.query(sql, parameters);
      } catch (error) {
        if (brokeAKey(error)) throw error;
        if (!(error instanceof pg.DatabaseError)) this.replace(pool);
        failure = new StoreFailure(error);
        throw failure;
      }
    };
    return { query, release: () => client.release(failure !== null) } as unknown as PostgresPoolClient;
  }

  end(): Promise<void> {
    return this.pool.end();
  }

  private replace(pool: pg.Pool): void {
    if (pool.ending) return;
    this.pool = this.newPool();
    void pool.end();
  }

  private newPool(): pg.Pool {
    // Our bigints are times in milliseconds, which a number holds exactly.
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    const pool = new pg.Pool({ ...this.config, types, keepAlive: true, connectionTimeoutMillis: TIMEOUT_MS });
    // A lost connection is reported by the query that meets it. Unheard, the event would end the process.
    pool.on("error", () => undefined);
    pool.on("connect", (client) => client.on("error", () => undefined));
    return pool;
  }
}

function connect(config: pg.PoolConfig): Kysely<Tables> {
  return new Kysely({ dialect: new PostgresDialect({ pool: new CarefulPool(config) }) });
}

/** With no time limits, for work that may rightly take long. The tables are brought up to date first. */
export async function connectPatiently(connectionString: string): Promise<Kysely<Tables>> {
  const db = connect({ connectionString });
  try {
    const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(db);
    if (!rows[0]?.name) throw new Error("its search_path names no schema that exists");
    await migrate(db, rows[0].name);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

export async function openPostgres(connectionString: string): Promise<Store> {
  await (await connectPatiently(connectionString)).destroy();
  return new Store(
    connect({
      connectionString,
      application_name: APPLICATION,
      query_timeout: 2 * TIMEOUT_MS,
      lock_timeout: TIMEOUT_MS,
      // A frozen process must not keep the locks of a commit that it began.
      idle_in_transaction_session_timeout: TIMEOUT_MS,
    }),
    "postgres",
  );
}
