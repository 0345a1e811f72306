import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from "kysely";
import pLimit from "p-limit";
import { StoreFailure } from "../../platform/errors.ts";
import type { Commit } from "../commits.ts";
import { brokeAKey } from "../keys.ts";
import type { SqliteFile } from "./file.ts";
import type { Order } from "./orders.ts";
import type { Writer } from "./writers.ts";

const WRITES = new Set(["InsertQueryNode", "UpdateQueryNode", "DeleteQueryNode"]);

function failureFrom(error: unknown): Error {
  const { message, code } = error as NodeJS.ErrnoException;
  return brokeAKey(error) ? Object.assign(new Error(message), { code }) : new StoreFailure(error);
}

/** Reads go straight to a connection of their own, and never wait for a write. Transactions take turns at the writer. */
export class SqliteDriver implements Driver {
  private readonly oneAtATime = pLimit(1);
  /** The connection whose transaction has the writer. */
  private holder: { connection: DatabaseConnection; release: () => void } | null = null;

  constructor(
    /** Without one, reads take their turn at the writer too. */
    private readonly reader: SqliteFile | null,
    private readonly writer: Writer,
  ) {}

  async init(): Promise<void> {}

  acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: <Row>(query: CompiledQuery) => this.execute(connection, query) as Promise<QueryResult<Row>>,
      streamQuery() {
        throw new Error("Queries are read in pages, and not streamed");
      },
    };
    return Promise.resolve(connection);
  }

  releaseConnection(connection: DatabaseConnection): Promise<void> {
    this.letGo(connection);
    return Promise.resolve();
  }

  async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await new Promise<void>((held) => {
      const hold = (release: () => void): void => {
        this.holder = { connection, release };
        held();
      };
      void this.oneAtATime(() => new Promise<void>(hold));
    });
    await this.send({ type: "begin" });
  }

  async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await this.send({ type: "commit" });
    this.letGo(connection);
  }

  async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await this.writer.send({ type: "rollback" });
    this.letGo(connection);
  }

  /** Saves matches' commits in one transaction, which the main thread has no part in. */
  async append(commits: Commit[]): Promise<void> {
    await this.oneAtATime(() => this.send({ type: "append", commits }));
  }

  async destroy(): Promise<void> {
    this.reader?.discard();
    await this.oneAtATime(() => this.writer.send({ type: "close" }));
  }

  private async execute(
    connection: DatabaseConnection,
    { sql, parameters, query }: CompiledQuery,
  ): Promise<QueryResult<unknown>> {
    if (this.holder?.connection === connection) return this.send({ type: "run", sql, parameters });
    // What is neither a read nor a write, such as a pragma, may not run in a transaction.
    if (query.kind !== "SelectQueryNode" || !this.reader)
      return this.oneAtATime(() => this.send({ type: WRITES.has(query.kind) ? "write" : "run", sql, parameters }));
    try {
      return this.reader.run({ sql, parameters });
    } catch (error) {
      throw failureFrom(error);
    }
  }

  private async send(order: Order): Promise<QueryResult<unknown>> {
    const reply = await this.writer.send(order);
    if ("error" in reply) throw failureFrom(reply.error);
    return reply.result ?? { rows: [] };
  }

  private letGo(connection: DatabaseConnection): void {
    if (this.holder?.connection !== connection) return;
    this.holder.release();
    this.holder = null;
  }
}
