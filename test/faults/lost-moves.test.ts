import { execFile } from "node:child_process";
import { copyFileSync, readdirSync } from "node:fs";
import { promisify } from "node:util";
import Database from "libsql";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { sqliteFile } from "../../server/store/sqlite.ts";
import { range } from "../../shared/core/lists.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";
import { findProgram, needing } from "../kit/programs.ts";
import { cleanEnv, ownFolder, ownServer, POSTERN, postern } from "../kit/server.ts";
import { startPostgres, withPostgres } from "../kit/services.ts";
import { storeLink } from "../kit/store-link.ts";

const TWO = { game: "chillon", seats: ["human", "human"] };
const { match: setup, actions } = script(chillon, 2, { tries: 1 });

/** Each of twelve moves must be accepted, and all must be there after a kill. */
async function expectMovesToLast(server, match) {
  for (const { seat, action } of actions.slice(0, 12)) await match.act(seat, action);
  await server.restart();
  await match.ok(0, "POST", "/resign");
  expect((await match.ok(null, "GET", "/record")).actions.slice(0, -1)).toEqual(actions.slice(0, 12));
}

test.each([
  ["GET", "/readyz", undefined],
  ["POST", "/api/matches", TWO],
])("moves last after %s %s has met a locked SQLite", async (method, path, body) => {
  const server = await ownServer();
  const match = await plant(server, setup);
  await match.snapshot();
  const other = new Database(sqliteFile(server.dataDir));
  other.exec("pragma busy_timeout = 5000; begin immediate");
  expect((await server.call(method, path, { body })).status).toBe(503);
  other.exec("rollback");
  other.close();
  await expectMovesToLast(server, match);
});

test("after a clean stop, postern.db alone holds every match", async () => {
  const server = await ownServer();
  for (let count = 0; count < 3; count++) await createMatch(server, TWO);
  await server.kill("SIGTERM");
  const DATA_DIR = ownFolder();
  copyFileSync(sqliteFile(server.dataDir), sqliteFile(DATA_DIR));
  expect((await postern(["matches"], { DATA_DIR })).stdout.match(/playing/g)).toHaveLength(3);
});

needing(findProgram(["prlimit"]), "prlimit, from util-linux, is needed to fill the disk.")("a full disk", () => {
  test("a backup that does not fit leaves no file, so the next try can use its name", async () => {
    const server = await ownServer();
    await plant(server, { ...setup, actions });
    const [folder, settings] = [ownFolder(), { DATA_DIR: server.dataDir }];
    const command = ["backup", `${folder}/copy.db`];
    const cramped = promisify(execFile)("prlimit", ["--fsize=40000", process.execPath, POSTERN, ...command], {
      env: { ...cleanEnv(), ...settings },
    });
    await expect(cramped).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("Cannot write") });
    expect(readdirSync(folder)).toEqual([]);
    expect((await postern(command, settings)).code).toBe(0);
  });
});

withPostgres()("PostgreSQL", () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.stop());

  async function linkedServer() {
    const link = await storeLink(postgres);
    onTestFinished(link.stop);
    const server = await ownServer({ DATABASE_URL: link.url });
    return { link, server, match: await plant(server, setup) };
  }

  test("moves last after a `begin` that arrived late", async () => {
    const { link, server, match } = await linkedServer();
    link.arm("late", (sql) => sql.includes("begin"));
    expect((await server.call("POST", "/api/matches", { body: TWO })).status).toBe(503);
    await link.settled;
    // A message is the smallest of writes.
    await match.ok(0, "POST", "/chat", { text: "still here" });
    await server.restart();
    expect((await match.events()).at(-1)).toMatchObject({ text: "still here" });
    await expectMovesToLast(server, match);
  });

  test("after a failover, one silent connection is enough to give up them all", async () => {
    const { link, server, match } = await linkedServer();
    // The pool grows only while queries overlap.
    const crowd = () => Promise.all(range(30).map(() => server.call("GET", "/api/matches")));
    await expect.poll(() => crowd().then(link.openConnections)).toBeGreaterThan(4);
    link.silence();
    await server.call("GET", "/readyz");
    await expectMovesToLast(server, match);
  });
});
