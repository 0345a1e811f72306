import { accessSync, closeSync, constants, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Kysely, sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, type Dialect } from "kysely";
import Database from "libsql";
import { migrate } from "./migrations/index.ts";
import { SqliteDriver } from "./sqlite-driver.ts";
import { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "postern.db");
}

/** Makes Kysely run migrations in a transaction, which SQLite allows. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export async function openSqlite(dataDir: string): Promise<Store> {
  mkdirSync(dataDir, { recursive: true });
  accessSync(dataDir, constants.W_OK);
  const dialect: Dialect = {
    createDriver: () => new SqliteDriver(sqliteFile(dataDir)),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
  const db = new Kysely<Tables>({ dialect });
  try {
    await migrate(db);
    await sql`pragma journal_mode = wal`.execute(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return new Store(db);
}

/** A consistent copy, which a running server does not have to stop for. It gets its name only once it is whole. */
export function backUpSqlite(dataDir: string, target: string): void {
  const partial = `${target}.${process.pid}.partial`;
  const database = new Database(sqliteFile(dataDir));
  try {
    database.exec("pragma busy_timeout = 5000");
    database.prepare("vacuum into ?").run([partial]);
    const file = openSync(partial, "r+");
    fsyncSync(file);
    closeSync(file);
    renameSync(partial, target);
  } finally {
    for (const left of [partial, `${partial}-journal`]) rmSync(left, { force: true });
    database.close();
  }
}
