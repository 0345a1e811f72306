import type { Kysely } from "kysely";
import { must } from "../../shared/core/lists.ts";
import { LOCAL, type Changes } from "../platform/changes.ts";
import type { Tables } from "./tables.ts";

// A transaction collects topics, and they are published once it has ended.

/** With a kind after it, this topic says that a job has been written. */
export const JOB_WRITTEN = `${LOCAL}job `;

/** A match with this visibility has been made, has begun or ended, or has had a seat taken or freed. */
export const tablesTopic = (visibility: string): string => `${visibility} tables`;
/** Its listing or its result. */
export const matchTopic = (id: string): string => `match ${id}`;
/** Whatever is on a person's own list. */
export const playerTopic = (id: string): string => `player ${id}`;
export const tournamentTopic = (id: string): string => `tournament ${id}`;

const pending = new WeakMap<object, Set<string>>();

/** Has these topics published when the transaction `db` has ended. */
export function announce(db: Kysely<Tables>, ...topics: string[]): void {
  const known = must(pending.get(db), "transaction");
  for (const topic of topics) known.add(topic);
}

export function announcedIn(db: Kysely<Tables>): string[] {
  return [...(pending.get(db) ?? [])];
}

/** A commit that fails may have been saved all the same, so its topics are published too. */
export async function transact<T>(
  database: Kysely<Tables>,
  changes: Changes,
  job: (db: Kysely<Tables>) => Promise<T>,
): Promise<T> {
  const topics = new Set<string>();
  let reachedCommit = false;
  try {
    return await database.transaction().execute(async (db) => {
      pending.set(db, topics);
      const result = await job(db);
      reachedCommit = true;
      return result;
    });
  } finally {
    if (reachedCommit) changes.publish([...topics]);
  }
}
