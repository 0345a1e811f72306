import { sql, type Kysely } from "kysely";
import { Changes, LOCAL } from "../platform/changes.ts";
import { randomHex } from "../platform/tokens.ts";
import { GroupCommits, writeCommits, type Commit } from "./commits.ts";
import { CHANGED_ELSEWHERE } from "./jobs.ts";
import { brokeAKey } from "./keys.ts";
import type { EntryRow, HolderRow, JobRow, MatchRow, MessageRow, SeatRow, SnapshotRow, Tables } from "./tables.ts";
import { HIDDEN } from "./tables.ts";
import { announce, announcedIn, matchTopic, playerTopic, tablesTopic, transact } from "./topics.ts";
import { writeRows, type Rows } from "./writing.ts";

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

export interface MatchFilter {
  ids?: string[];
  status?: string;
  /** Leaves out unlisted and damaged matches. */
  listed?: boolean;
  /** Only matches that come after this one, newest first. */
  before?: { created_at: number; id: string };
  limit: number;
}

/** A row whose `name` has been looked up. `player` says whether it is a player's own. */
export type Named<Row> = Row & { player: boolean };
export type Message = Named<MessageRow>;

export function named<Row extends { name: string | null }>({ own, ...row }: Row & { own: string | null }): Named<Row> {
  return { ...(row as unknown as Row), name: own || row.name, player: Boolean(own) };
}

export interface ListedRow extends MatchRow {
  seats: Named<SeatRow & { name: string | null }>[];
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
  readonly db: Db;
  /** Hears of what has been committed. */
  readonly changes = new Changes();
  private readonly commits: GroupCommits;
  private isCommand = false;
  private queryCount = 0;

  constructor(
    db: Db,
    readonly kind: "sqlite" | "postgres",
    save: (commits: Commit[]) => Promise<void> = (commits) => writeCommits(this.db, commits),
  ) {
    this.db = db.withPlugin({
      transformQuery: ({ node }) => {
        this.queryCount++;
        return node;
      },
      transformResult: ({ result }) => Promise.resolve(result),
    });
    this.commits = new GroupCommits(save, this.changes);
  }

  /** How many have been sent so far, apart from matches' commits to SQLite. */
  get queries(): number {
    return this.queryCount;
  }

  /** For a process that runs beside the servers, and cannot reach them: its topics are left to them as a job. */
  leaveTopicsAsJobs(): void {
    this.isCommand = true;
  }

  /** Every write goes through a transaction, so that it is done only once its commit has succeeded. */
  write<T>(job: (db: Db) => Promise<T>): Promise<T> {
    return transact(this.db, this.changes, async (db) => {
      const result = await job(db);
      const topics = this.isCommand ? announcedIn(db).filter((topic) => !topic.startsWith(LOCAL)) : [];
      if (topics.length > 0) await writeRows(db, { outbox: [CHANGED_ELSEWHERE.row(randomHex(8), { topics }, 0)] });
      return result;
    });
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

  async holders(id: string): Promise<Named<HolderRow>[]> {
    const query = this.db
      .selectFrom("holders")
      .leftJoin("players", "players.id", "player_id")
      .where("match_id", "=", id);
    return (await query.selectAll("holders").select("players.name as own").orderBy("n").execute()).map(
      named<HolderRow>,
    );
  }

  async messages(id: string, numbers: number[]): Promise<Message[]> {
    if (numbers.length === 0) return [];
    const query = this.db.selectFrom("chat").leftJoin("players", "players.id", "player_id").where("match_id", "=", id);
    return (await query.selectAll("chat").select("players.name as own").where("n", "in", numbers).execute()).map(
      named<MessageRow>,
    );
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

  /** Newest first. */
  async list(filter: MatchFilter): Promise<ListedRow[]> {
    const { ids, status, listed, before, limit } = filter;
    let query = this.db.selectFrom("matches").selectAll();
    if (ids) query = query.where("id", "in", ids);
    else if (!listed) query = query.where("visibility", "!=", HIDDEN);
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
      .leftJoin("players", "players.id", "holders.player_id")
      .selectAll("seats")
      .select(["holders.name", "players.name as own"])
      .where(
        "seats.match_id",
        "in",
        matches.map(({ id }) => id),
      )
      .orderBy("seats.seat")
      .execute();
    const byId = new Map(matches.map((match): [string, ListedRow] => [match.id, { ...match, seats: [] }]));
    for (const seat of seats) byId.get(seat.match_id)?.seats.push(named(seat));
    // A match without seats is damaged, or was deleted between the two queries. Only the host's lists keep it.
    const isForHost = !ids && !listed;
    const rows = [...byId.values()].filter((row) => isForHost || row.seats.length > 0);
    if (rows.length === matches.length) return rows;
    return [...rows, ...(await this.list({ ...filter, before: matches.at(-1), limit: limit - rows.length }))];
  }

  /** By id. */
  async listed(ids: string[]): Promise<Map<string, ListedRow>> {
    const rows = ids.length > 0 ? await this.list({ ids, limit: ids.length }) : [];
    return new Map(rows.map((row) => [row.id, row]));
  }

  /** One page of the matches that should be in memory. Deadlines come first, and bots' turns last. */
  dueToWake(now: number, limit: number, after?: Waking): Promise<Waking[]> {
    let query = this.db.selectFrom("matches").select(["id", "wake_at"]).where("damaged", "=", 0);
    if (after) query = query.where((eb) => eb(eb.refTuple("wake_at", "id"), "<", eb.tuple(after.wake_at, after.id)));
    else query = query.where("wake_at", "<=", now);
    return query.orderBy("wake_at", "desc").orderBy("id", "desc").limit(limit).execute();
  }

  /** For the columns that are no part of a match's history. */
  async note(id: string, columns: Partial<Pick<MatchRow, "damaged" | "seen">>, topics: string[] = []): Promise<void> {
    await this.write(async (db) => {
      await db.updateTable("matches").set(columns).where("id", "=", id).execute();
      announce(db, ...topics);
    });
  }

  async delete(id: string): Promise<void> {
    await this.write(async (db) => {
      const holders = await db.selectFrom("holders").select("player_id").where("match_id", "=", id).execute();
      const gone = await db.deleteFrom("matches").where("id", "=", id).returning("visibility").execute();
      announce(db, matchTopic(id), ...gone.map(({ visibility }) => tablesTopic(visibility)));
      announce(db, ...holders.flatMap(({ player_id }) => (player_id === null ? [] : playerTopic(player_id))));
    });
  }

  /** A match is kept until all who listen for its end have heard. */
  async finishedBefore(time: number, limit: number): Promise<string[]> {
    const query = this.db
      .selectFrom("matches")
      .select("id")
      .where("finished_at", "<", time)
      .where(
        sql`'match-ended ' || id`,
        "not in",
        this.db.selectFrom("outbox").select("outbox.id").where("kind", "=", "match-ended"),
      )
      .limit(limit);
    return (await query.execute()).map(({ id }) => id);
  }

  async hasJob({ id }: JobRow): Promise<boolean> {
    return (await this.db.selectFrom("outbox").select("id").where("id", "=", id).executeTakeFirst()) !== undefined;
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

  /**
   * Takes what has been deleted out of SQLite's files. Deleting overwrites rows, but moving them about can have left
   * copies, which only a `rebuild` is sure to remove. That rewrites the whole file, so the server does not do it itself.
   */
  async scrub({ rebuild }: { rebuild: boolean }): Promise<void> {
    if (this.kind !== "sqlite") return;
    const steps = rebuild ? ["pragma busy_timeout = 10000", "vacuum"] : [];
    for (const step of [...steps, "pragma wal_checkpoint(truncate)"]) await sql.raw(step).execute(this.db);
  }

  async close(): Promise<void> {
    await this.commits.drained();
    await this.db.destroy();
  }
}
