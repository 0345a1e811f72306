import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { listingOf } from "../match/stored/listing.ts";
import { copySiteTables } from "../store/moving.ts";
import { backUpSqlite } from "../store/sqlite.ts";
import type { ListedRow, Store } from "../store/store.ts";
import { Complaint } from "./complaint.ts";
import { readSettings } from "./settings.ts";
import { checkSqlite, withStore } from "./storage.ts";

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
      if (!(await store.match(id))) throw new Complaint(`There is no match ${id}, so nothing was deleted.`);
    for (const id of ids) await store.delete(id);
    await store.scrub({ rebuild: true });
    console.log(`Deleted ${ids.join(", ")}.`);
  });
}

export function backup(file: string): void {
  const { DATA_DIR, DATABASE_URL } = readSettings(process.env);
  if (DATABASE_URL) throw new Complaint("backup copies SQLite data. For PostgreSQL, use pg_dump.");
  checkSqlite(DATA_DIR);
  if (existsSync(file)) throw new Complaint(`${file} already exists. Choose a new name.`);
  try {
    backUpSqlite(DATA_DIR, resolve(file));
  } catch (error) {
    throw new Complaint(`Cannot write ${file}: ${(error as Error).message}.`);
  }
  console.log(`Saved ${file}. To restore it, stop the server and make it the only file in DATA_DIR, named postern.db.`);
}

/** Each match is copied in one transaction, so a run that was cut short can be repeated. */
export async function moveToPostgres(): Promise<void> {
  const settings = readSettings(process.env);
  if (!settings.DATABASE_URL)
    throw new Complaint("Set DATABASE_URL to the PostgreSQL database that should get the matches.");
  const counts = { copied: 0, present: 0 };
  const behind: string[] = [];
  await withStore({ DATA_DIR: settings.DATA_DIR }, (source) =>
    withStore(settings, async (target) => {
      for await (const { id } of everyMatch(source)) {
        const rows = await source.rowsOf(id);
        if (await target.insert(rows)) counts.copied++;
        else if ((await target.entries(id, { after: (rows.log?.length ?? 0) - 1, limit: 1 })).length === 0)
          behind.push(id);
        else counts.present++;
      }
      await copySiteTables(source, target);
    }),
  );
  console.log(`Copied ${counts.copied} matches; ${counts.present} were already there. The SQLite file still has them.`);
  if (behind.length > 0) {
    throw new Complaint(
      `PostgreSQL has older copies of ${behind.join(", ")}. Stop the server, delete them there, and run this again.`,
    );
  }
}
