import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, renameSync, statSync } from "node:fs";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { sqliteFile } from "../../server/store/sqlite.ts";
import { plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";
import { findProgram, needing } from "../kit/programs.ts";
import { ownFolder, ownServer, postern } from "../kit/server.ts";
import { connect } from "../kit/sockets.ts";

function database(dataDir) {
  const opened = new Database(sqliteFile(dataDir));
  opened.exec("pragma busy_timeout = 5000");
  onTestFinished(() => opened.close());
  return opened;
}

/** `fault(server)` breaks the store, and returns how to mend it. */
async function expectPlayToResume(fault) {
  const server = await ownServer({ DATA_DIR: `${ownFolder()}/data` });
  const { match: setup, actions } = script(chillon, 2, { tries: 1 });
  const match = await plant(server, setup);
  const { seat, action } = actions[0];
  const socket = await connect(match, seat);
  const before = await match.snapshot(seat);
  const send = () => match.call(seat, "POST", "/actions", { id: "retried", promptId: before.prompt.id, action });

  const mend = fault(server);
  const refused = await send();
  expect([refused.status, refused.body.error.code, refused.headers.get("retry-after")]).toEqual([
    503,
    "unavailable",
    "1",
  ]);
  expect((await socket.act(action)).error.code).toBe("unavailable");
  expect([(await server.call("GET", "/readyz")).status, (await server.call("GET", "/healthz")).status]).toEqual([
    503, 200,
  ]);
  expect([await match.snapshot(seat), socket.events]).toEqual([before, []]);

  mend();
  expect([(await server.call("GET", "/readyz")).status, (await send()).status]).toEqual([200, 200]);
  await server.restart();
  for (const input of actions.slice(1)) await match.act(input.seat, input.action);
  expect((await match.ok(null, "GET", "/record")).actions).toEqual(actions);
}

test("while the store is locked, actions are refused and unseen, and then play resumes", () =>
  expectPlayToResume(({ dataDir }) => {
    const other = database(dataDir);
    other.exec("begin immediate");
    return () => other.exec("rollback");
  }));

test("so too while it is gone", () =>
  expectPlayToResume(({ dataDir }) => {
    renameSync(dataDir, `${dataDir}.away`);
    return () => renameSync(`${dataDir}.away`, dataDir);
  }));

needing(findProgram(["prlimit"]), "prlimit, from util-linux, is needed to fill the store.")("a full disk", () => {
  test("so too while it is full", () =>
    expectPlayToResume(({ process: { pid }, dataDir }) => {
      const limit = (bytes) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
      limit(Math.min(1024, statSync(sqliteFile(dataDir)).size));
      return () => limit("unlimited");
    }));
});

test("a damaged match is set aside intact while the others open, and a damaged snapshot is rebuilt from the log", async () => {
  const server = await ownServer();
  const { match: setup, actions } = script(chillon, 2, { tries: 1 });
  const begun = { ...setup, actions: actions.slice(0, 20) };
  const [damaged, rebuilt, sound] = [
    await plant(server, begun),
    await plant(server, begun),
    await plant(server, begun),
  ];
  const db = database(server.dataDir);
  db.prepare("update snapshots set state = replace(state, 'human', 'robot') where match_id != ?").run([sound.id]);
  const { change } = db.prepare("select change from log where match_id = ? and n = 9").get([damaged.id]);
  const setChange = (text) =>
    db.prepare("update log set change = ? where match_id = ? and n = 9").run([text, damaged.id]);
  setChange('{"type": "inp');
  const rows = () =>
    ["log", "snapshots"].map((table) => db.prepare(`select * from ${table} where match_id = ?`).all([damaged.id]));
  const before = rows();

  const { status, body } = await damaged.call(0, "GET", "");
  expect([status, body.error.code, rows()]).toEqual([500, "damaged", before]);
  expect({ ...(await rebuilt.snapshot(0)), id: sound.id }).toEqual(await sound.snapshot(0));
  expect((await server.call("GET", "/api/matches")).body.matches).toHaveLength(2);
  expect((await postern(["matches"], { DATA_DIR: server.dataDir })).stdout).toContain(
    `${damaged.id}\tchillon\tdamaged`,
  );
  setChange(change);
  expect((await damaged.snapshot(0)).status).toBe("playing");
});

test("a database from a newer version is refused untouched", async () => {
  const DATA_DIR = ownFolder();
  cpSync("test/fixtures/released/7cc64ee/postern.db", sqliteFile(DATA_DIR));
  const db = new Database(sqliteFile(DATA_DIR));
  db.exec("insert into kysely_migration values ('999-future', 'then'); pragma wal_checkpoint(truncate)");
  db.close();
  const before = readFileSync(sqliteFile(DATA_DIR));
  expect(await postern(["serve"], { DATA_DIR, PORT: "0", HOST: "127.0.0.1" })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^[^\n]*newer version[^\n]*\n$/),
  });
  expect(readFileSync(sqliteFile(DATA_DIR)).equals(before)).toBe(true);
});

test("a backup of a running server restores its matches", async () => {
  const server = await ownServer();
  const { match: setup, actions } = script(chillon, 2, { tries: 1 });
  const match = await plant(server, setup);
  for (const { seat, action } of actions.slice(0, 10)) await match.act(seat, action);
  const DATA_DIR = `${ownFolder()}/it's restored`;
  mkdirSync(DATA_DIR);
  const backUp = () => postern(["backup", sqliteFile(DATA_DIR)], { DATA_DIR: server.dataDir });
  expect((await backUp()).code).toBe(0);
  expect(await backUp()).toMatchObject({ code: 1, stderr: expect.stringContaining("already exists") });
  const before = await match.snapshot(0);
  match.server = await ownServer({ DATA_DIR });
  expect(await match.snapshot(0)).toEqual(before);
  await match.act(actions[10].seat, actions[10].action);
});
