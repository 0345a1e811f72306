import { sql, type Kysely } from "kysely";
import { brokeAKey, GroupCommits, type Commit } from "./commits.ts";
import type { EntryRow, ListedRow, MatchRow, SnapshotRow, Tables } from "./tables.ts";

/** A match with all its rows. */
export interface WholeMatch {
  match: MatchRow;
  snapshot: SnapshotRow | undefined;
  entries: EntryRow[];
}

export interface MatchFilter {
  ids?: string[];
  status?: string;
  /** Leaves out unlisted and damaged matches. */
  listed?: boolean;
  /** Only matches that come after this one, newest first. */
  before?: { created_at: number; id: string };
  limit: number;
}

const ROWS_PER_INSERT = 500;

/** Every query of the product. It runs alike on SQLite and PostgreSQL. */
export class Store {
  private readonly commits: GroupCommits;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly checkPresent: () => void = () => undefined,
  ) {
    this.commits = new GroupCommits(db, checkPresent);
  }

  /** Returns false, and writes nothing, when the id is taken. */
  async insert({ match, snapshot, entries }: WholeMatch): Promise<boolean> {
    this.checkPresent();
    try {
      await this.db.transaction().execute(async (db) => {
        await db.insertInto("matches").values(match).execute();
        if (snapshot) await db.insertInto("snapshots").values(snapshot).execute();
        for (let from = 0; from < entries.length; from += ROWS_PER_INSERT) {
          await db
            .insertInto("entries")
            .values(entries.slice(from, from + ROWS_PER_INSERT))
            .execute();
        }
      });
      return true;
    } catch (error) {
      if (brokeAKey(error)) return false;
      throw error;
    }
  }

  /** Resolves once the commit is on disk. Rejects with `Fenced` when its entry's number is taken. */
  append(commit: Commit): Promise<void> {
    return this.commits.add(commit);
  }

  match(id: string): Promise<MatchRow | undefined> {
    return this.db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirst();
  }

  snapshot(id: string): Promise<SnapshotRow | undefined> {
    return this.db.selectFrom("snapshots").selectAll().where("match_id", "=", id).executeTakeFirst();
  }

  /** Entries numbered above `after` and up to `through`, oldest first. */
  entries(id: string, after: number = 0, through?: number): Promise<EntryRow[]> {
    const query = this.db.selectFrom("entries").selectAll().where("match_id", "=", id).where("n", ">", after);
    return (through === undefined ? query : query.where("n", "<=", through)).orderBy("n").execute();
  }

  /** They come as one text, since a long match has thousands and each row costs more than its key. */
  async onceKeys(id: string): Promise<string[]> {
    const { keys } = await this.db
      .selectFrom("entries")
      .select(sql<string | null>`string_agg(once, ' ')`.as("keys"))
      .where("match_id", "=", id)
      .executeTakeFirstOrThrow();
    return keys?.split(" ") ?? [];
  }

  /** Newest first. */
  list({ ids, status, listed, before, limit }: MatchFilter): Promise<ListedRow[]> {
    let query = this.db
      .selectFrom("matches")
      .select(["id", "game", "visibility", "created_at", "status", "listing", "wake_at", "finished_at", "damaged"]);
    if (ids) query = query.where("id", "in", ids);
    if (status) query = query.where("status", "=", status);
    if (listed) query = query.where("visibility", "=", "public").where("damaged", "=", 0);
    if (before) {
      query = query.where((eb) => eb(eb.refTuple("created_at", "id"), "<", eb.tuple(before.created_at, before.id)));
    }
    return query.orderBy("created_at", "desc").orderBy("id", "desc").limit(limit).execute();
  }

  async dueToWake(now: number): Promise<string[]> {
    const query = this.db.selectFrom("matches").select("id").where("wake_at", "<=", now).where("damaged", "=", 0);
    return (await query.execute()).map(({ id }) => id);
  }

  async markDamaged(id: string, damaged: boolean): Promise<void> {
    await this.db
      .updateTable("matches")
      .set({ damaged: Number(damaged) })
      .where("id", "=", id)
      .execute();
  }

  /** Returns whether there was such a match. */
  async delete(id: string): Promise<boolean> {
    const { numDeletedRows } = await this.db.deleteFrom("matches").where("id", "=", id).executeTakeFirstOrThrow();
    return numDeletedRows > 0;
  }

  async finishedBefore(time: number, limit: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom("matches")
      .select("id")
      .where("finished_at", "<", time)
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Rejects unless a write goes through. */
  async probe(time: number): Promise<void> {
    this.checkPresent();
    await this.db
      .insertInto("probe")
      .values({ id: 1, time })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ time }))
      .execute();
  }

  async close(): Promise<void> {
    await this.commits.drained();
    await this.db.destroy();
  }
}
