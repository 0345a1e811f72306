import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { Fenced } from "../../server/store/commits.ts";
import { openPostgres } from "../../server/store/postgres.ts";
import { openSqlite } from "../../server/store/sqlite.ts";
import { plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";
import { ownServer, postern, scratchFolder } from "../kit/server.ts";
import { startPostgres, withPostgres } from "../kit/services.ts";

const NOW = 1_800_000_000_000;
const entry = (match_id, n, fields = {}) => ({
  match_id,
  n,
  time: NOW,
  once: null,
  change: '"é😀\\u0000"',
  events: "[]",
  ...fields,
});
const STANDING = { status: "playing", listing: "{}", wake_at: null, finished_at: null };

/** The same tests for each kind of store. `open` gives another connection to the same one. */
function storeTests(open) {
  let store;
  beforeAll(async () => void (store = await open()));
  afterAll(() => store.close());

  async function add(fields = {}) {
    const match = {
      id: randomUUID(),
      game: "g",
      visibility: "public",
      header: "{}",
      created_at: NOW,
      damaged: 0,
      ...STANDING,
      ...fields,
    };
    expect(await store.insert({ match, snapshot: undefined, entries: [entry(match.id, 1)] })).toBe(true);
    return match;
  }

  test("rows come back as they were written, and an id is taken once", async () => {
    const match = await add({ wake_at: NOW });
    const snapshot = { match_id: match.id, n: 2, ledger: "x" };
    await store.append({
      entry: entry(match.id, 2, { once: "key" }),
      snapshot,
      standing: { ...STANDING, status: "finished", finished_at: NOW },
    });
    expect(await store.insert({ match, snapshot: undefined, entries: [] })).toBe(false);
    expect(await store.match(match.id)).toEqual({ ...match, status: "finished", wake_at: null, finished_at: NOW });
    expect([await store.snapshot(match.id), await store.onceKeys(match.id)]).toEqual([snapshot, ["key"]]);
    expect(await store.entries(match.id, 0, 1)).toEqual([entry(match.id, 1)]);
  });

  test("of two writers of one entry, one is fenced out whole, and the rest of its group commits", async () => {
    const [contested, other, second] = [await add(), await add(), await open()];
    await second.append({ entry: entry(contested.id, 2, { change: "first" }) });
    const results = await Promise.allSettled([
      store.append({ entry: entry(contested.id, 2), standing: { ...STANDING, status: "finished" } }),
      store.append({ entry: entry(other.id, 2) }),
      store.append({ entry: entry("deleted", 2) }),
    ]);
    await second.close();
    expect(results.map(({ reason }) => reason instanceof Fenced)).toEqual([true, false, true]);
    expect([(await store.entries(contested.id, 1))[0].change, (await store.match(contested.id)).status]).toEqual([
      "first",
      "playing",
    ]);
    expect(await store.entries(other.id)).toHaveLength(2);
  });

  test("lists page newest first through equal times, and leave out what is unlisted or damaged", async () => {
    const status = "open";
    for (const [id, created_at] of [
      ["a", 1],
      ["b", 2],
      ["c", 2],
      ["d", 3],
    ])
      await add({ id, created_at, status });
    await add({ status, visibility: "unlisted" });
    await store.markDamaged((await add({ status })).id, true);
    const first = await store.list({ status, listed: true, limit: 2 });
    const rest = await store.list({ status, listed: true, limit: 9, before: first[1] });
    expect([...first, ...rest].map(({ id }) => id)).toEqual(["d", "c", "b", "a"]);
  });

  test("matches are found by when they wake and when they ended, and are deleted with all their rows", async () => {
    const [due] = [await add({ wake_at: 5, finished_at: 5 }), await add({ wake_at: 7, finished_at: 7 })];
    expect([await store.dueToWake(6), await store.finishedBefore(6, 9)]).toEqual([[due.id], [due.id]]);
    expect([await store.delete(due.id), await store.delete(due.id), await store.entries(due.id)]).toEqual([
      true,
      false,
      [],
    ]);
  });
}

describe("SQLite", () => {
  const folder = scratchFolder();
  afterAll(folder.remove);
  storeTests(() => openSqlite(folder.path));
});

withPostgres()("PostgreSQL", () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.stop());
  storeTests(() => openPostgres(postgres.url));

  test("one command moves SQLite's matches in, and they play on to the same record", async () => {
    const old = await ownServer();
    const { match: setup, actions } = script(chillon, 2, { tries: 1 });
    const match = await plant(old, setup);
    for (const { seat, action } of actions.slice(0, 15)) await match.act(seat, action);
    const before = [await match.snapshot(0), await match.events(0)];
    await old.kill("SIGTERM");
    const move = () => postern(["move-to-postgres"], { DATA_DIR: old.dataDir, DATABASE_URL: postgres.url });
    expect([(await move()).stdout, (await move()).stdout]).toEqual([
      expect.stringContaining("Copied 1 "),
      expect.stringContaining("1 were already there"),
    ]);
    match.server = await ownServer({ DATABASE_URL: postgres.url });
    expect([await match.snapshot(0), await match.events(0)]).toEqual(before);
    for (const { seat, action } of actions.slice(15)) await match.act(seat, action);
    expect((await match.ok(null, "GET", "/record")).actions).toEqual(actions);
  });
});
