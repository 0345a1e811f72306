import { setImmediate, setTimeout } from "node:timers/promises";
import type { Kysely } from "kysely";
import { nth } from "../../shared/core/lists.ts";
import type { EntryRow, MatchRow, SnapshotRow, Tables } from "./tables.ts";

/** The columns of a match that change as it is played. */
export type Standing = Pick<MatchRow, "status" | "listing" | "wake_at" | "finished_at">;

export interface Commit {
  entry: EntryRow;
  /** The columns that this entry changes. */
  standing?: Partial<Standing>;
  snapshot?: SnapshotRow;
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

export function brokeAKey(error: unknown): boolean {
  const code = String((error as { code?: unknown } | null)?.code);
  return code.startsWith("SQLITE_CONSTRAINT") || code === "23505" || code === "23503";
}

/** Writes the commits that arrive together in one transaction, so that they share one wait for the disk. */
export class GroupCommits {
  private readonly waiting: Waiting[] = [];
  private flushing: Promise<void> | null = null;
  private last = { time: -Infinity, match: "" };

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly checkPresent: () => void,
  ) {}

  add(commit: Commit): Promise<void> {
    return new Promise((resolve, reject) => {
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
      this.last = { time: performance.now(), match: nth(this.waiting, 0).commit.entry.match_id };
      await this.settle(this.waiting.splice(0, MAX_GROUP));
    }
    this.flushing = null;
  }

  /** A match that has the store to itself, and a group that is full, do not wait. */
  private async gather(): Promise<void> {
    await setImmediate();
    const early = this.last.time + SPACING_MS - performance.now();
    const shared = this.waiting.some(({ commit }) => commit.entry.match_id !== this.last.match);
    if (shared && early >= 1 && this.waiting.length < MAX_GROUP) await setTimeout(early);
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

  private async write(commits: Commit[]): Promise<void> {
    this.checkPresent();
    const entries = commits.map(({ entry }) => entry);
    if (!commits.some(({ standing, snapshot }) => standing ?? snapshot)) {
      await this.db.insertInto("entries").values(entries).execute();
      return;
    }
    await this.db.transaction().execute(async (db) => {
      await db.insertInto("entries").values(entries).execute();
      for (const { entry, standing, snapshot } of commits) {
        if (standing) await db.updateTable("matches").set(standing).where("id", "=", entry.match_id).execute();
        if (!snapshot) continue;
        await db
          .insertInto("snapshots")
          .values(snapshot)
          .onConflict((conflict) => conflict.column("match_id").doUpdateSet({ n: snapshot.n, ledger: snapshot.ledger }))
          .execute();
      }
    });
  }
}
