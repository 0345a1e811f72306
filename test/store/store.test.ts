import { afterAll, describe, expect, test } from "vitest";
import { TABLES } from "../../server/store/moving.ts";
import { openSqlite } from "../../server/store/sqlite.ts";
import { ownFolder, scratchFolder } from "../kit/server.ts";
import { storeTests } from "./contract.ts";

describe("SQLite", () => {
  const folder = scratchFolder();
  afterAll(folder.remove);
  storeTests(() => openSqlite(folder.path));
});

test("the move to PostgreSQL knows every table", async () => {
  const store = await openSqlite(ownFolder());
  expect((await store.db.introspection.getTables()).map(({ name }) => name).sort()).toEqual(TABLES.toSorted());
  await store.close();
});
