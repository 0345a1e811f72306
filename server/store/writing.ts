import { sql, type Kysely } from "kysely";
import type { Tables } from "./tables.ts";
import { announce, JOB_WRITTEN } from "./topics.ts";

/** The tables in the order of writing. Where a key is given, a new row replaces the one that has it. */
export const REPLACED_BY = {
  matches: null,
  log: null,
  holders: null,
  chat: null,
  seats: ["match_id", "seat"],
  snapshots: ["match_id"],
  outbox: ["id"],
};
export type Table = keyof typeof REPLACED_BY;

/** Rows to write, and the `topics` to publish once they are. */
export type Rows = { [T in Table]?: Tables[T][] } & { topics?: string[] };

const ROWS_PER_INSERT = 200;

export function topicsOf({ topics = [], outbox = [] }: Rows): string[] {
  return [...topics, ...outbox.map(({ kind }) => JOB_WRITTEN + kind)];
}

/** Writes all the rows within the caller's transaction, and has their topics published. */
export async function writeRows(db: Kysely<Tables>, ...all: Rows[]): Promise<void> {
  for (const rows of all) announce(db, ...topicsOf(rows));
  await insertRows(db, all);
}

/** With one statement for each table. */
export async function insertRows(db: Kysely<Tables>, all: Rows[]): Promise<void> {
  for (const [table, key] of Object.entries(REPLACED_BY) as [Table, string[] | null][]) {
    const rows = all.flatMap((each): object[] => each[table] ?? []);
    for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
      const insert = db.insertInto(table).values(rows.slice(from, from + ROWS_PER_INSERT));
      await (key ? insert.modifyEnd(sql.raw(replacing(key, Object.keys(rows[0] ?? {})))) : insert).execute();
    }
  }
}

export function replacing(key: string[], columns: string[]): string {
  const updates = columns.filter((column) => !key.includes(column)).map((name) => `"${name}" = excluded."${name}"`);
  return `on conflict (${key.join()}) do update set ${updates.join()}`;
}

export function addJobs(db: Kysely<Tables>, ...outbox: Tables["outbox"][]): Promise<void> {
  return writeRows(db, { outbox });
}

/** How many jobs of this one's kind and group are waiting or running. */
export async function jobsInGroup(db: Kysely<Tables>, { kind, group_id }: Tables["outbox"]): Promise<number> {
  const jobs = db.selectFrom("outbox").select("id").where("kind", "=", kind).where("group_id", "=", group_id);
  return (await jobs.execute()).length;
}
