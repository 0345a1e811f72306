import { Kysely, Migrator, PostgresDialect } from "kysely";
import pg from "pg";
import { afterAll, beforeAll, describe } from "vitest";
import { MIGRATIONS } from "../../server/store/migrations/index.ts";
import { newDatabase, startPostgres, withPostgres } from "../kit/services.ts";
import { clubReleaseTests } from "./4294d82.ts";
import { firstReleaseTests } from "./7cc64ee.ts";

withPostgres()("on PostgreSQL", () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.stop());

  /** Gives PostgreSQL the tables of that release, and the saved rows. */
  const asOf = (migration) => async (source, env) => {
    env.DATABASE_URL = await newDatabase(postgres);
    const db = new Kysely({
      dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: env.DATABASE_URL }) }),
    });
    await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo(migration);
    // The tables come in the order in which they were made, so each follows those to which it refers.
    const tables = source
      .prepare("select name from sqlite_master where type = 'table' and name not like 'kysely%'")
      .all();
    for (const { name } of tables) {
      const rows = source.prepare(`select * from ${name}`).all();
      if (rows.length > 0) await db.insertInto(name).values(rows).execute();
    }
    await db.destroy();
  };

  describe("a database of 7cc64ee", () => firstReleaseTests(asOf("001-matches")));
  describe("a database of 4294d82", () => clubReleaseTests(asOf("004-reviews")));
});
