import { setImmediate, setTimeout } from "node:timers/promises";
import type { Kysely } from "kysely";
import { nth, unique } from "../../shared/core/lists.ts";
import type { Changes } from "../platform/changes.ts";
import { brokeAKey } from "./keys.ts";
import type { MatchRow, Tables } from "./tables.ts";
import { insertRows, topicsOf, type Rows } from "./writing.ts";

/** The columns of a match that change as it is played. */
export type Progress = Pick<MatchRow, "status" | "outcome" | "result" | "wake_at" | "finished_at">;

/** One change of one match: a new entry, and whatever else differs after it. */
export interface Commit {
  id: string;
  progress?: Partial<Progress>;
  rows: Rows;
}

/** Another process wrote this entry first, or the match has been deleted. The writer's copy is out of date. */
export class Fenced extends Error {}

interface Waiting {
  commit: Commit;
  resolve: () => void;
  reject: (error: unknown) => void;
}

const MAX_GROUP = 100;
/** A transaction costs as much as ten more entries in one. So while matches compete, transactions keep this far apart. */
const SPACING_MS = 5;
/** They keep further apart once so many matches commit in a second. */
const UNDER_LOAD = { spacingMs: 15, matches: 30 };

/** Writes the commits that arrive together in one transaction, so that they share one wait for the disk. */
export class GroupCommits {
  private readonly waiting: Waiting[] = [];
  private flushing: Promise<void> | null = null;
  private last = { time: -Infinity, match: "" };
  /** The matches that have committed since this second began. */
  private second = { began: -Infinity, matches: new Set<string>() };
  private underLoadUntil = -Infinity;

  constructor(
    private readonly save: (commits: Commit[]) => Promise<void>,
    private readonly changes: Changes,
  ) {}

  add(commit: Commit): Promise<void> {
    return new Promise((resolve, reject) => {
      this.noteLoad(commit.id);
      this.waiting.push({ commit, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  async drained(): Promise<void> {
    await this.flushing;
  }

  private async flush(): Promise<void> {
    while (this.waiting.length > 0) {
      await this.gather();
      this.last = { time: performance.now(), match: nth(this.waiting, 0).commit.id };
      await this.settle(this.waiting.splice(0, MAX_GROUP));
    }
    this.flushing = null;
  }

  /** A match that has the store to itself, and a group that is full, do not wait. */
  private async gather(): Promise<void> {
    await setImmediate();
    const now = performance.now();
    const early = this.last.time + (now < this.underLoadUntil ? UNDER_LOAD.spacingMs : SPACING_MS) - now;
    const shared = this.waiting.some(({ commit }) => commit.id !== this.last.match);
    if (shared && early >= 1 && this.waiting.length < MAX_GROUP) await setTimeout(early);
  }

  private noteLoad(match: string): void {
    const now = performance.now();
    if (now - this.second.began >= 1000) this.second = { began: now, matches: new Set() };
    if (this.second.matches.add(match).size >= UNDER_LOAD.matches) this.underLoadUntil = now + 1000;
  }

  private async settle(group: Waiting[]): Promise<void> {
    try {
      await this.write(group.map(({ commit }) => commit));
      for (const { resolve } of group) resolve();
    } catch (error) {
      if (!brokeAKey(error)) for (const { reject } of group) reject(error);
      else if (group.length === 1) group[0]?.reject(new Fenced());
      else for (const one of group) await this.settle([one]);
    }
  }

  /** A transaction that fails may have been saved all the same, so its topics are published too. */
  private write(commits: Commit[]): Promise<void> {
    return this.save(commits).finally(() =>
      this.changes.publish(unique(commits.flatMap(({ rows }) => topicsOf(rows)))),
    );
  }
}

/** New values for the columns of a match's rows in one table, which names the match by `key`. */
export interface Update {
  table: "matches" | "holders";
  key: "id" | "match_id";
  columns: object;
}

export function updatesOf({ progress }: Commit): Update[] {
  const updates: Update[] = [];
  if (progress) updates.push({ table: "matches", key: "id", columns: progress });
  if (progress?.finished_at)
    updates.push({ table: "holders", key: "match_id", columns: { ended_at: progress.finished_at } });
  return updates;
}

/** Saves commits in one transaction. SQLite has a quicker way to do the same: see sqlite/orders.ts. */
export function writeCommits(database: Kysely<Tables>, commits: Commit[]): Promise<void> {
  return database.transaction().execute(async (db) => {
    await insertRows(
      db,
      commits.map(({ rows }) => rows),
    );
    for (const commit of commits)
      for (const { table, key, columns } of updatesOf(commit))
        await db.updateTable(table).set(columns).where(key, "=", commit.id).execute();
  });
}
