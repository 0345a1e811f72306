import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { QueryResult } from "kysely";
import Database from "libsql";
import { brokeAKey } from "../keys.ts";

/** SQLite waits for a lock by blocking its thread. So it waits only this long, and we try again after a pause. */
const BUSY_MS = 5;
const LOCK_PAUSE_MS = 20;
const LOCK_MS = 1500;
const KEPT_STATEMENTS = 256;
/** Each checkpoint syncs twice and copies pages that will soon be written again. So many make a -wal file of 33 MB. */
const PAGES_PER_CHECKPOINT = 8000;

export interface Statement {
  sql: string;
  parameters: readonly unknown[];
}

interface Connection {
  database: Database.Database;
  /** Preparing a query costs more than running it. */
  statements: Map<string, Database.Statement>;
}

/**
 * One connection to a SQLite file. libsql resets a statement only before it next runs, so one that failed can keep
 * later writes from being committed. Here every write has an explicit commit, and such a connection is thrown away.
 */
export class SqliteFile {
  private connection: Connection | null = null;
  private inTransaction = false;

  /** `inode` is that of the file as it was first opened. */
  constructor(
    private readonly path: string,
    private readonly inode: number,
  ) {}

  /** `immediate` takes the lock now, through `exec`, which leaves no statement open if the lock is not to be had. */
  async begin(): Promise<void> {
    for (const until = Date.now() + LOCK_MS; !this.inTransaction;) {
      const { database } = this.connected();
      this.checkPresent();
      try {
        database.exec("begin immediate");
        this.inTransaction = true;
      } catch (error) {
        if (database.inTransaction) this.discard();
        if (!String((error as { code?: string }).code).startsWith("SQLITE_BUSY") || Date.now() >= until) throw error;
        await sleep(LOCK_PAUSE_MS);
      }
    }
  }

  commit(): void {
    if (!this.inTransaction) throw new Error("the transaction has ended");
    this.connected().database.exec("commit");
    this.inTransaction = false;
  }

  rollback(): void {
    this.inTransaction = false;
    try {
      if (this.connection?.database.inTransaction) this.connection.database.exec("rollback");
    } catch {
      this.discard();
    }
  }

  run({ sql, parameters }: Statement): QueryResult<unknown> {
    const { database, statements } = this.connected();
    try {
      if (statements.size === KEPT_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      if (statement.reader) return { rows: statement.all(parameters) };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    } catch (error) {
      if (!brokeAKey(error)) this.discard();
      throw error;
    }
  }

  /** Runs the statements as one transaction, and gives the last one's result. */
  async runAll(statements: Statement[]): Promise<QueryResult<unknown>> {
    await this.begin();
    try {
      const results = statements.map((statement) => this.run(statement));
      this.commit();
      return results.at(-1) ?? { rows: [] };
    } catch (error) {
      this.rollback();
      throw error;
    }
  }

  /** Without a checkpoint, closing would leave the latest commits in the -wal file, since each kept statement holds the file open. */
  close(): void {
    try {
      this.connected().database.exec(`pragma busy_timeout = ${LOCK_MS}; pragma wal_checkpoint(truncate)`);
    } finally {
      this.discard();
    }
  }

  /** A closed connection lives on until its statements are collected, so it must give up its lock first. */
  discard(): void {
    const database = this.connection?.database;
    this.connection = null;
    try {
      if (database?.inTransaction) database.exec("rollback");
    } catch {
      // Closing is all that is left to try.
    }
    database?.close();
  }

  private connected(): Connection {
    if (this.inTransaction && !this.connection?.database.inTransaction) throw new Error("the transaction has ended");
    return (this.connection ??= this.open());
  }

  private open(): Connection {
    this.checkPresent();
    const database = new Database(this.path);
    // Opening has to wait out another process's recovery or checkpoint, which is rare.
    database.exec(`pragma busy_timeout = ${LOCK_MS}; pragma foreign_keys = on`);
    database.exec(`pragma wal_autocheckpoint = ${PAGES_PER_CHECKPOINT}`);
    database.exec(`pragma synchronous = full; pragma secure_delete = on; pragma busy_timeout = ${BUSY_MS}`);
    return { database, statements: new Map() };
  }

  /** SQLite goes on writing to a file that has been deleted, and would make a new one in its place. */
  private checkPresent(): void {
    if (statSync(this.path, { throwIfNoEntry: false })?.ino !== this.inode)
      throw new Error("the database file is gone");
  }
}
