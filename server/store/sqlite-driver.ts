import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from "kysely";
import Database from "libsql";
import pLimit from "p-limit";
import { StoreFailure } from "../platform/errors.ts";
import { brokeAKey } from "./keys.ts";

/** SQLite waits for a lock on the event loop's own thread. So it waits only this long, and we try again after a pause. */
const BUSY_MS = 5;
const LOCK_PAUSE_MS = 20;
const LOCK_MS = 1500;
const KEPT_STATEMENTS = 256;
const WRITES = new Set(["InsertQueryNode", "UpdateQueryNode", "DeleteQueryNode"]);

interface Connection {
  database: Database.Database;
  /** Preparing a query costs more than running it. */
  statements: Map<string, Database.Statement>;
}

/**
 * One connection to a SQLite file. libsql resets a statement only before it next runs, so one that failed can keep
 * later writes from being committed. Here every write has an explicit commit, and such a connection is thrown away.
 */
export class SqliteDriver implements Driver, DatabaseConnection {
  private connection: Connection | null = null;
  private inTransaction = false;
  private inode: number | undefined;
  private readonly oneAtATime = pLimit(1);
  private release: () => void = () => undefined;

  constructor(private readonly file: string) {}

  async init(): Promise<void> {}

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((acquired) => {
      const hold = (release: () => void): void => {
        this.release = release;
        acquired(this);
      };
      void this.oneAtATime(() => new Promise<void>(hold));
    });
  }

  releaseConnection(): Promise<void> {
    return Promise.resolve(this.release());
  }

  /** `immediate` takes the lock now, through `exec`, which leaves no statement open if the lock is not to be had. */
  async beginTransaction(): Promise<void> {
    const until = Date.now() + LOCK_MS;
    const begin = ({ database }: Connection): boolean => {
      this.checkPresent();
      try {
        database.exec("begin immediate");
        return true;
      } catch (error) {
        if (database.inTransaction) this.discard();
        if (String((error as { code?: string }).code).startsWith("SQLITE_BUSY") && Date.now() < until) return false;
        throw error;
      }
    };
    while (!(await this.attempt(begin))) await sleep(LOCK_PAUSE_MS);
    this.inTransaction = true;
  }

  commitTransaction(): Promise<void> {
    return this.attempt(({ database }) => {
      database.exec("commit");
      this.inTransaction = false;
    });
  }

  rollbackTransaction(): Promise<void> {
    this.inTransaction = false;
    try {
      if (this.connection?.database.inTransaction) this.connection.database.exec("rollback");
    } catch {
      this.discard();
    }
    return Promise.resolve();
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.inTransaction || !WRITES.has(query.query.kind)) return this.attempt((open) => this.run<Row>(open, query));
    await this.beginTransaction();
    try {
      const result = await this.executeQuery<Row>(query);
      await this.commitTransaction();
      return result;
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error("Queries are read in pages, and not streamed");
  }

  /** `close` alone would leave the latest commits in the -wal file, since each kept statement holds the file open. */
  async destroy(): Promise<void> {
    await this.acquireConnection();
    await this.attempt(({ database }) =>
      database.exec(`pragma busy_timeout = ${LOCK_MS}; pragma wal_checkpoint(truncate)`),
    ).catch(() => undefined);
    this.discard();
  }

  private attempt<T>(call: (connection: Connection) => T): Promise<T> {
    try {
      if (this.inTransaction && !this.connection?.database.inTransaction) throw new Error("the transaction has ended");
      return Promise.resolve(call((this.connection ??= this.open())));
    } catch (error) {
      return Promise.reject(brokeAKey(error) ? (error as Error) : new StoreFailure(error));
    }
  }

  private run<Row>({ database, statements }: Connection, { sql, parameters }: CompiledQuery): QueryResult<Row> {
    try {
      if (statements.size === KEPT_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      if (statement.reader) return { rows: statement.all(parameters) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    } catch (error) {
      if (!brokeAKey(error)) this.discard();
      throw error;
    }
  }

  private open(): Connection {
    this.checkPresent();
    const database = new Database(this.file);
    // Opening has to wait out another process's recovery or checkpoint, which is rare.
    database.exec(`pragma busy_timeout = ${LOCK_MS}; pragma foreign_keys = on`);
    database.exec(`pragma synchronous = full; pragma secure_delete = on; pragma busy_timeout = ${BUSY_MS}`);
    this.inode ??= statSync(this.file).ino;
    return { database, statements: new Map() };
  }

  /** A closed connection lives on until its statements are collected, so it must give up its lock first. */
  private discard(): void {
    const database = this.connection?.database;
    this.connection = null;
    try {
      if (database?.inTransaction) database.exec("rollback");
    } catch {
      // Closing is all that is left to try.
    }
    database?.close();
  }

  /** SQLite goes on writing to a file that has been deleted, and would make a new one in its place. */
  private checkPresent(): void {
    if (this.inode !== undefined && statSync(this.file, { throwIfNoEntry: false })?.ino !== this.inode)
      throw new Error("the database file is gone");
  }
}
