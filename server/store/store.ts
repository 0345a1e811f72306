import { sql, type Kysely, type Transaction } from "kysely";
import { GroupCommits, type Commit } from "./commits.ts";
import { brokeAKey } from "./keys.ts";
import type { EntryRow, HolderRow, MatchRow, MessageRow, SeatRow, SnapshotRow, Tables } from "./tables.ts";
import { writeRows, type Rows } from "./writing.ts";

export interface MatchFilter {
  ids?: string[];
  status?: string;
  /** Leaves out unlisted and damaged matches. */
  listed?: boolean;
  /** Only matches that come after this one, newest first. */
  before?: { created_at: number; id: string };
  limit: number;
}

export interface ListedRow extends Omit<MatchRow, "header"> {
  seats: (SeatRow & { name: string | null })[];
}

export interface LogRange {
  after: number;
  through?: number;
  limit: number;
  /** Only entries that may hold an event of this type. */
  holding?: string;
}

export interface Waking {
  id: string;
  wake_at: number | null;
}

/** The queries of matches, alike on SQLite and PostgreSQL. A call that fails throws a `StoreFailure`. */
export class Store {
  private readonly commits: GroupCommits;

  constructor(readonly db: Kysely<Tables>) {
    this.commits = new GroupCommits(db);
  }

  /** Every write goes through a transaction, so that it is done only once its commit has succeeded. */
  write<T>(job: (db: Transaction<Tables>) => Promise<T>): Promise<T> {
    return this.db.transaction().execute(job);
  }

  /** Stores a new match. Returns false, and writes nothing, when its id is taken. */
  async insert(rows: Rows): Promise<boolean> {
    try {
      await this.write((db) => writeRows(db, rows));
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

  /** Oldest first. */
  entries(id: string, { after, through, limit, holding }: LogRange): Promise<EntryRow[]> {
    let query = this.db.selectFrom("log").selectAll().where("match_id", "=", id).where("n", ">", after);
    if (through !== undefined) query = query.where("n", "<=", through);
    if (holding !== undefined) query = query.where("events", "like", `%"type":${JSON.stringify(holding)}%`);
    return query.orderBy("n").limit(limit).execute();
  }

  holders(id: string): Promise<HolderRow[]> {
    return this.db.selectFrom("holders").selectAll().where("match_id", "=", id).orderBy("n").execute();
  }

  async messages(id: string, numbers: number[]): Promise<MessageRow[]> {
    if (numbers.length === 0) return [];
    return this.db.selectFrom("chat").selectAll().where("match_id", "=", id).where("n", "in", numbers).execute();
  }

  /** They come as one text, since a long match has thousands and each row costs more than its key. */
  async onceKeys(id: string): Promise<string[]> {
    const { keys } = await this.db
      .selectFrom("log")
      .select(sql<string | null>`string_agg(once, ' ')`.as("keys"))
      .where("match_id", "=", id)
      .executeTakeFirstOrThrow();
    return keys?.split(" ") ?? [];
  }

  /** All of a match's rows, as they were at one moment if nobody is playing it. */
  async rowsOf(id: string): Promise<Rows> {
    const rows: Rows = { matches: await this.db.selectFrom("matches").selectAll().where("id", "=", id).execute() };
    for (const table of ["log", "holders", "chat", "seats", "snapshots"] as const)
      rows[table] = (await this.db.selectFrom(table).selectAll().where("match_id", "=", id).execute()) as never;
    return rows;
  }

  /** Newest first. */
  async list({ ids, status, listed, before, limit }: MatchFilter): Promise<ListedRow[]> {
    let query = this.db
      .selectFrom("matches")
      .select(["id", "game", "visibility", "created_at", "status", "outcome", "wake_at", "finished_at", "damaged"]);
    if (ids) query = query.where("id", "in", ids);
    if (status) query = query.where("status", "=", status);
    if (listed) query = query.where("visibility", "=", "public").where("damaged", "=", 0);
    if (before) {
      query = query.where((eb) => eb(eb.refTuple("created_at", "id"), "<", eb.tuple(before.created_at, before.id)));
    }
    const matches = await query.orderBy("created_at", "desc").orderBy("id", "desc").limit(limit).execute();
    if (matches.length === 0) return [];
    const seats = await this.db
      .selectFrom("seats")
      .leftJoin("holders", (join) => join.onRef("holders.match_id", "=", "seats.match_id").onRef("n", "=", "holder"))
      .selectAll("seats")
      .select("name")
      .where(
        "seats.match_id",
        "in",
        matches.map(({ id }) => id),
      )
      .orderBy("seats.seat")
      .execute();
    return matches.map((match) => ({ ...match, seats: seats.filter(({ match_id }) => match_id === match.id) }));
  }

  /** One page of the matches that should be in memory. Deadlines come first, and bots' turns last. */
  dueToWake(now: number, limit: number, after?: Waking): Promise<Waking[]> {
    let query = this.db.selectFrom("matches").select(["id", "wake_at"]).where("damaged", "=", 0);
    if (after) query = query.where((eb) => eb(eb.refTuple("wake_at", "id"), "<", eb.tuple(after.wake_at, after.id)));
    else query = query.where("wake_at", "<=", now);
    return query.orderBy("wake_at", "desc").orderBy("id", "desc").limit(limit).execute();
  }

  async markDamaged(id: string, damaged: boolean): Promise<void> {
    await this.write((db) =>
      db
        .updateTable("matches")
        .set({ damaged: Number(damaged) })
        .where("id", "=", id)
        .execute(),
    );
  }

  async delete(id: string): Promise<void> {
    await this.write((db) => db.deleteFrom("matches").where("id", "=", id).execute());
  }

  async finishedBefore(time: number, limit: number): Promise<string[]> {
    const query = this.db.selectFrom("matches").select("id").where("finished_at", "<", time).limit(limit);
    return (await query.execute()).map(({ id }) => id);
  }

  /** Rejects unless a write goes through. */
  async probe(time: number): Promise<void> {
    await this.write((db) =>
      db
        .insertInto("probe")
        .values({ id: 1, time })
        .onConflict((conflict) => conflict.column("id").doUpdateSet({ time }))
        .execute(),
    );
  }

  async close(): Promise<void> {
    await this.commits.drained();
    await this.db.destroy();
  }
}
