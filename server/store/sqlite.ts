import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from "kysely";
import Database from "libsql";
import { migrate } from "./migrations.ts";
import { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

/** SQLite waits for a lock on the event loop's own thread, so it must not wait long. */
const BUSY_MS = 200;
const KEPT_STATEMENTS = 256;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "postern.db");
}

/** Kysely prepares every query afresh, which costs more than running it. */
function withKeptStatements(database: SqliteDatabase): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => database.close(),
    prepare(sql) {
      let statement = statements.get(sql);
      if (!statement) {
        if (statements.size === KEPT_STATEMENTS) statements.clear();
        statements.set(sql, (statement = database.prepare(sql)));
      }
      return statement;
    },
  };
}

export async function openSqlite(dataDir: string): Promise<Store> {
  mkdirSync(dataDir, { recursive: true });
  accessSync(dataDir, constants.W_OK);
  const file = sqliteFile(dataDir);
  const database = new Database(file);
  database.exec(`pragma busy_timeout = ${BUSY_MS}; pragma foreign_keys = on; pragma synchronous = full`);
  const dialect = new SqliteDialect({ database: withKeptStatements(database) });
  const db = new Kysely<Tables>({ dialect });
  try {
    await migrate(db);
    database.exec("pragma journal_mode = wal");
  } catch (error) {
    await db.destroy();
    throw error;
  }

  // SQLite goes on writing to a file that has been deleted, and those writes would be lost.
  const { ino } = statSync(file);
  return new Store(db, () => {
    if (statSync(file, { throwIfNoEntry: false })?.ino !== ino) throw new Error("the database file is gone");
  });
}

/** A consistent copy, which a running server does not have to stop for. */
export function backUpSqlite(dataDir: string, target: string): void {
  const database = new Database(sqliteFile(dataDir));
  try {
    database.exec("pragma busy_timeout = 5000");
    database.prepare("vacuum into ?").run([target]);
  } finally {
    database.close();
  }
}
