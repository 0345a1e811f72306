import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { openPostgres } from "../../server/store/postgres.ts";
import { sqliteFile } from "../../server/store/sqlite.ts";
import { matchOf, PASSWORD, signUp, Visitor } from "../kit/club.ts";
import { plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";
import { ownFolder, ownServer, postern } from "../kit/server.ts";
import { newDatabase, postgresBins, query, startPostgres, withPostgres } from "../kit/services.ts";
import { storeTests } from "./contract.ts";

const SITE = { PUBLIC_URL: "http://club.example" };

withPostgres()("PostgreSQL", () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.stop());
  describe("as a store", () => storeTests(() => openPostgres(postgres.url)));

  /** A club on SQLite whose server has stopped, and an empty database. */
  async function aboutToMove() {
    const old = await ownServer(SITE);
    const players = [await signUp(old, "Ada"), await signUp(old, "Ben")];
    await (await matchOf(players, { rated: true })).ok(1, "POST", "/resign");
    await expect.poll(async () => (await players[0].ok("GET", "/players/Ada")).ratings).toHaveProperty("chillon");
    const [profile, DATABASE_URL] = [await players[0].ok("GET", "/players/Ada"), await newDatabase(postgres)];
    await old.kill("SIGTERM");
    const move = () => postern(["move-to-postgres"], { DATA_DIR: old.dataDir, DATABASE_URL });
    const playersMoved = async () => (await query(DATABASE_URL, "select id from players")).length;
    return { old, ada: players[0], profile, DATABASE_URL, move, playersMoved };
  }

  const refusal = (cause) => ({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(new RegExp(`${cause}.*Nothing was moved`)),
  });

  test("after a move, cookies, passwords and ratings hold, and matches play on to the same record", async () => {
    const { old, ada, profile, DATABASE_URL } = await aboutToMove();
    const { match: setup, actions } = script(chillon, 2, { tries: 1 });
    const match = await plant(await old.start(), setup);
    for (const { seat, action } of actions.slice(0, 15)) await match.act(seat, action);
    const before = [await match.snapshot(0), await match.events(0)];
    await old.kill("SIGTERM");
    // This process has planted a match, and holds the file open until its statements are collected.
    const DATA_DIR = ownFolder();
    copyFileSync(sqliteFile(old.dataDir), sqliteFile(DATA_DIR));
    expect((await postern(["move-to-postgres"], { DATA_DIR, DATABASE_URL })).stdout).toMatch(
      /^matches\t2\n[^]*players\t2\n[^]*Each table's rows are the same/,
    );

    match.server = ada.server = await ownServer({ ...SITE, DATABASE_URL });
    expect([(await ada.ok("GET", "/me")).name, await ada.ok("GET", "/players/Ada")]).toEqual(["Ada", profile]);
    await new Visitor(ada.server).ok("POST", "/sign-in", { name: "Ben", password: PASSWORD });
    expect([await match.snapshot(0), await match.events(0)]).toEqual(before);
    for (const { seat, action } of actions.slice(15)) await match.act(seat, action);
    expect((await match.ok(null, "GET", "/record")).actions).toEqual(actions);
  });

  test("a move is refused while a server uses either database, and the new one's own keys then give way", async () => {
    const { old, ada, DATABASE_URL, move, playersMoved } = await aboutToMove();
    const early = (ada.server = await ownServer({ ...SITE, DATABASE_URL }));
    // This has the new server make a key for cookies.
    expect(await ada.status("GET", "/me")).toBe(401);
    expect(await move()).toEqual(refusal("A server is using the database at DATABASE_URL. Stop"));
    await early.kill("SIGTERM");
    await old.start();
    expect([await move(), await playersMoved()]).toEqual([refusal("A server is using the database in DATA_DIR"), 0]);
    await old.kill();
    expect((await move()).code).toBe(0);
    await early.start();
    expect((await ada.ok("GET", "/me")).name).toBe("Ada");
  });

  test("a second move is refused, so nobody who was erased comes back", async () => {
    const { DATABASE_URL, move, playersMoved } = await aboutToMove();
    await move();
    await postern(["forget", "Ben"], { DATABASE_URL });
    expect([await move(), await playersMoved()]).toEqual([
      refusal("holds data already .*players.* Create an empty database"),
      1,
    ]);
  });

  test.each([
    ["fails at a late table", "raise exception 'the disk is full'", "the disk is full"],
    ["reads back other rows", "new.mu := 0; return new", '"ratings" did not read back'],
  ])("a move that %s leaves nothing behind, and can be tried again", async (_what, body, cause) => {
    const { DATABASE_URL, move, playersMoved } = await aboutToMove();
    await postern(["matches"], { DATABASE_URL });
    await query(
      DATABASE_URL,
      `create function spoil() returns trigger language plpgsql as $$ begin ${body}; end $$`,
      "create trigger spoiling before insert on ratings for each row execute function spoil()",
    );
    expect([await move(), await playersMoved()]).toEqual([
      { code: 1, stdout: "", stderr: expect.stringContaining(cause) },
      0,
    ]);
    await query(DATABASE_URL, "drop trigger spoiling on ratings");
    expect((await move()).code).toBe(0);
  });

  test("Postern starts beside another schema that uses Kysely, and leaves it alone", async () => {
    const DATABASE_URL = await newDatabase(postgres);
    await query(
      DATABASE_URL,
      "create schema shop",
      "create table shop.kysely_migration (name text, timestamp text)",
      "create table shop.kysely_migration_lock (id text, is_locked integer)",
      "insert into shop.kysely_migration values ('001-orders', '')",
    );
    const server = await ownServer({ DATABASE_URL });
    await signUp(await server.restart(), "Ada");
    expect(await query(DATABASE_URL, "select name from shop.kysely_migration")).toEqual([{ name: "001-orders" }]);
  });

  test("the daily dump is for its owner alone, keeps so many, and can be restored", async () => {
    const { DATABASE_URL, move } = await aboutToMove();
    await move();
    const folder = ownFolder();
    for (const name of ["postern-2020-01-01.dump", "postern-2020-01-02.dump", "mine.dump"])
      writeFileSync(`${folder}/${name}`, "");
    const { hostname: PGHOST, port: PGPORT, username: PGUSER, pathname } = new URL(DATABASE_URL);
    const env = {
      PATH: [...postgresBins, process.env.PATH].join(":"),
      PGHOST,
      PGPORT,
      PGUSER,
      PGDATABASE: pathname.slice(1),
      BACKUP_DAYS: "2",
    };
    execFileSync("sh", ["deploy/daily-dump.sh", folder], { env });
    const files = readdirSync(folder);
    const [dump, restored] = [`${folder}/${files.at(-1)}`, await newDatabase(postgres)];
    expect([files.slice(0, -1), statSync(dump).mode & 0o077]).toEqual([["mine.dump", "postern-2020-01-02.dump"], 0]);
    execFileSync("pg_restore", ["--dbname", restored, dump], { env });
    expect(await query(restored, "select name from players order by name")).toEqual([{ name: "Ada" }, { name: "Ben" }]);
  });
});
