import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Kysely, sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, type Dialect } from "kysely";
import Database from "libsql";
import { migrate } from "./migrations/index.ts";
import { SqliteDriver } from "./sqlite/driver.ts";
import { SqliteFile } from "./sqlite/file.ts";
import { writerHere, WriterThread } from "./sqlite/writers.ts";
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

/** The file holds every hand and every session, so only its owner may read it. SQLite gives its own new files the same mode. */
function keepPrivate(file: string): void {
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
  for (const each of [file, `${file}-wal`, `${file}-shm`]) {
    try {
      chmodSync(each, 0o600);
    } catch (error) {
      // It is not there, or it is another user's, who has chosen to share it with this one.
      if (!["ENOENT", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
}

/** A server gives the `writerScript` of a thread, so that it never waits for the disk itself. */
export async function openSqlite(dataDir: string, writerScript?: URL): Promise<Store> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  accessSync(dataDir, constants.W_OK);
  keepPrivate(sqliteFile(dataDir));
  const place = { path: sqliteFile(dataDir), inode: statSync(sqliteFile(dataDir)).ino };
  const driver = writerScript
    ? new SqliteDriver(new SqliteFile(place.path, place.inode), new WriterThread(writerScript, place))
    : new SqliteDriver(null, writerHere(place));
  const dialect: Dialect = {
    createDriver: () => driver,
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
  return new Store(db, "sqlite", (commits) => driver.append(commits));
}

/** A consistent copy, which a running server does not have to stop for. It gets its name only once it is whole. */
export function backUpSqlite(dataDir: string, target: string): void {
  const partial = `${target}.${process.pid}.partial`;
  const database = new Database(sqliteFile(dataDir));
  try {
    database.exec("pragma busy_timeout = 5000");
    writeFileSync(partial, "", { mode: 0o600 });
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
