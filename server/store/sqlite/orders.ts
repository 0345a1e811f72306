import type { QueryResult } from "kysely";
import { updatesOf, type Commit, type Update } from "../commits.ts";
import { REPLACED_BY, replacing, type Table } from "../writing.ts";
import type { SqliteFile, Statement } from "./file.ts";

/** What the connection that writes can be asked. `write` and `append` are each a whole transaction. */
export type Order =
  | { type: "begin" | "commit" | "rollback" | "close" }
  | ({ type: "run" | "write" } & Statement)
  | { type: "append"; commits: Commit[] };

/** An error crosses between threads without its code, so it is taken apart. */
export type Reply = { result?: QueryResult<unknown> } | { error: { message: string; code?: string } };

function insertion(table: Table, row: object): Statement {
  const [columns, key] = [Object.keys(row), REPLACED_BY[table]];
  const values = `(${columns.map((name) => `"${name}"`).join()}) values (${columns.map(() => "?").join()})`;
  return {
    sql: `insert into ${table} ${values} ${key ? replacing(key, columns) : ""}`,
    parameters: Object.values(row),
  };
}

function update({ table, key, columns }: Update, match: string): Statement {
  const changes = Object.keys(columns).map((name) => `"${name}" = ?`);
  const values: unknown[] = Object.values(columns);
  return {
    sql: `update ${table} set ${changes.join()} where ${key} = ?`,
    parameters: [...values, match],
  };
}

/** A statement for each row. Those are few in kind, so all stay prepared. */
function statementsOf(commit: Commit): Statement[] {
  const tables = Object.keys(REPLACED_BY) as Table[];
  return [
    ...tables.flatMap((table) => commit.rows[table]?.map((row) => insertion(table, row)) ?? []),
    ...updatesOf(commit).map((each) => update(each, commit.id)),
  ];
}

async function resultOf(file: SqliteFile, order: Order): Promise<QueryResult<unknown> | undefined> {
  switch (order.type) {
    case "begin":
    case "commit":
    case "rollback":
    case "close":
      await file[order.type]();
      return undefined;
    case "run":
      return file.run(order);
    case "write":
      return file.runAll([order]);
    case "append":
      await file.runAll(order.commits.flatMap(statementsOf));
      return undefined;
  }
}

export async function obey(file: SqliteFile, order: Order): Promise<Reply> {
  try {
    return { result: await resultOf(file, order) };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { error: { message, code } };
  }
}
