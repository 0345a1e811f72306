import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { listingOf } from "../match/stored/listing.ts";
import { backUpSqlite } from "../store/sqlite.ts";
import type { ListedRow, Store } from "../store/store.ts";
import { CliError } from "./cli-error.ts";
import { readSettings } from "./settings.ts";
import { cannotOpen, checkSqlite, withStore } from "./storage.ts";

// The host's commands. They read the same settings as the server, and can run beside it.

async function* everyMatch(store: Store): AsyncGenerator<ListedRow> {
  for (let before: ListedRow | undefined; ;) {
    const page = await store.list({ before, limit: 500 });
    yield* page;
    if (page.length === 0) return;
    before = page.at(-1);
  }
}

export function listMatches({ json }: { json?: boolean }): Promise<void> {
  return withStore(readSettings(process.env), async (store) => {
    for await (const row of everyMatch(store)) {
      const { id, game, seats } = listingOf(row);
      const created = new Date(row.created_at).toISOString();
      const status = row.damaged ? "damaged" : row.status;
      // Names are quoted, so that one cannot pass for another column or line.
      const names = seats.map(({ name }) => name);
      console.log(
        json
          ? JSON.stringify({ id, game, status, created, names })
          : [id, game, status, created, JSON.stringify(names)].join("\t"),
      );
    }
  });
}

export function deleteMatches(ids: string[]): Promise<void> {
  return withStore(readSettings(process.env), async (store) => {
    for (const id of ids)
      if (!(await store.match(id))) throw new CliError(`There is no match ${id}, so nothing was deleted.`);
    for (const id of ids) await store.delete(id);
    await store.scrub({ rebuild: true });
    console.log(`Deleted ${ids.join(", ")}.`);
  });
}

export function backup(file: string): void {
  const { DATA_DIR, DATABASE_URL } = readSettings(process.env);
  if (DATABASE_URL) throw new CliError("backup copies SQLite data. For PostgreSQL, use pg_dump.");
  checkSqlite(DATA_DIR);
  if (existsSync(file)) throw new CliError(`${file} already exists. Choose a new name.`);
  try {
    backUpSqlite(DATA_DIR, resolve(file));
  } catch (error) {
    throw new CliError(`Cannot write ${file}: ${(error as Error).message}.`);
  }
  console.log(`Saved ${file}. To restore it, stop the server and make it the only file in DATA_DIR, named postern.db.`);
}

export async function moveToPostgres(): Promise<void> {
  const { DATA_DIR, DATABASE_URL } = readSettings(process.env);
  if (!DATABASE_URL) throw new CliError("Set DATABASE_URL to the empty PostgreSQL database that should get the data.");
  const [{ moveAll }, { connectPatiently }] = await Promise.all([
    import("../store/moving.ts"),
    import("../store/postgres.ts"),
  ]);
  const counts = await withStore({ DATA_DIR }, async (source) => {
    const target = await connectPatiently(DATABASE_URL).catch((error: unknown) =>
      Promise.reject(cannotOpen(error, { DATA_DIR, DATABASE_URL })),
    );
    return moveAll(source.db, target).finally(() => target.destroy());
  });
  for (const [table, count] of counts) if (count > 0) console.log(`${table}\t${count}`);
  console.log(
    `Moved ${counts.get("matches")} matches and all the rest. Each table's rows are the same in both. The SQLite file is as it was.`,
  );
}
