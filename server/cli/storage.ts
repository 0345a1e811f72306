import { existsSync } from "node:fs";
import { Refusal, StoreFailure } from "../platform/errors.ts";
import { openSqlite, sqliteFile } from "../store/sqlite.ts";
import type { Store } from "../store/store.ts";
import { CliError } from "./cli-error.ts";
import type { Settings } from "./settings.ts";

const UNWRITABLE = ["EACCES", "EROFS", "EPERM", "ENOTDIR", "EEXIST", "ENOENT"];

type Where = Pick<Settings, "DATABASE_URL" | "DATA_DIR">;

export function cannotOpen(error: unknown, { DATABASE_URL, DATA_DIR }: Where): CliError {
  const { code = "" } = error as NodeJS.ErrnoException;
  const message = error instanceof StoreFailure ? error.reason : (error as Error).message;
  if (DATABASE_URL) return new CliError(`Cannot use the database at DATABASE_URL: ${message}.`);
  if (UNWRITABLE.includes(code))
    return new CliError(`DATA_DIR "${DATA_DIR}" is not a folder that this user can write to (${code}).`);
  return new CliError(`Cannot use the database in DATA_DIR "${DATA_DIR}": ${message}.`);
}

export async function openStore(where: Where, writerScript?: URL): Promise<Store> {
  try {
    if (!where.DATABASE_URL) return await openSqlite(where.DATA_DIR, writerScript);
    const { openPostgres } = await import("../store/postgres.ts");
    return await openPostgres(where.DATABASE_URL);
  } catch (error) {
    throw cannotOpen(error, where);
  }
}

export function checkSqlite(dataDir: string): void {
  if (!existsSync(sqliteFile(dataDir))) throw new CliError(`There is no database in DATA_DIR "${dataDir}".`);
}

/** Lends a command the store. Unless it may `create` one, a SQLite file must be there already. */
export async function withStore<T>(
  where: Where,
  job: (store: Store) => Promise<T>,
  create: boolean = false,
): Promise<T> {
  if (!where.DATABASE_URL && !create) checkSqlite(where.DATA_DIR);
  const store = await openStore(where);
  store.leaveTopicsAsJobs();
  try {
    return await job(store);
  } catch (error) {
    if (error instanceof StoreFailure) throw new CliError(`The store failed: ${error.reason}.`);
    throw error instanceof Refusal ? new CliError(error.message) : error;
  } finally {
    await store.close();
  }
}
