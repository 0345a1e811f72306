import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BackgroundWork } from "../../server/platform/background-work.ts";
import { Fenced } from "../../server/store/commits.ts";
import { CLAIM_MS, JobKind, Outbox } from "../../server/store/outbox.ts";
import { FakeClock } from "../kit/clock.ts";

const NOW = 1_800_000_000_000;
const entry = (match_id, n, fields = {}) => ({
  match_id,
  n,
  time: NOW,
  once: null,
  change: '"é😀\\u0000"',
  events: "[]",
  heard: "0,0",
  ...fields,
});
const PROGRESS = { status: "playing", outcome: "null", wake_at: null, finished_at: null };
const commit = (id, fields?, progress?) => ({ id, progress, rows: { log: [entry(id, 2, fields)] } });
const ALL = { after: 0, limit: 9 };

/** The same tests for each kind of store. `open` gives another connection to the same one. */
export function storeTests(open) {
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
      ...PROGRESS,
      ...fields,
    };
    expect(await store.insert({ matches: [match], log: [entry(match.id, 1)] })).toBe(true);
    return match;
  }

  test("rows come back as they were written, and an id is taken once", async () => {
    const match = await add({ wake_at: NOW });
    const snapshot = { match_id: match.id, n: 2, state: "x" };
    await store.append({
      id: match.id,
      progress: { ...PROGRESS, status: "finished", finished_at: NOW },
      rows: { log: [entry(match.id, 2, { once: "key" })], snapshots: [snapshot] },
    });
    expect(await store.insert({ matches: [match] })).toBe(false);
    expect(await store.match(match.id)).toEqual({ ...match, status: "finished", wake_at: null, finished_at: NOW });
    expect([await store.snapshot(match.id), await store.onceKeys(match.id)]).toEqual([snapshot, ["key"]]);
    expect(await store.entries(match.id, { ...ALL, through: 1 })).toEqual([entry(match.id, 1)]);
  });

  test("of two writers of one entry, one is fenced out whole, and the rest of its group commits", async () => {
    const [contested, other, second] = [await add(), await add(), await open()];
    await second.append(commit(contested.id, { change: "first" }));
    const results = await Promise.allSettled([
      store.append(commit(contested.id, {}, { status: "finished" })),
      store.append(commit(other.id)),
      store.append(commit("deleted")),
    ]);
    await second.close();
    expect(results.map(({ reason }) => reason instanceof Fenced)).toEqual([true, false, true]);
    expect([(await store.entries(contested.id, ALL))[1].change, (await store.match(contested.id)).status]).toEqual([
      "first",
      "playing",
    ]);
    expect(await store.entries(other.id, ALL)).toHaveLength(2);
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
    const bots = [await add({ id: "y", wake_at: 0 }), await add({ id: "x", wake_at: 0 })];
    const first = await store.dueToWake(6, 2);
    const pages = [first, await store.dueToWake(6, 2, first[1])].map((page) => page.map(({ id }) => id));
    expect(pages).toEqual([[due.id, bots[0].id], [bots[1].id]]);
    expect(await store.finishedBefore(6, 9)).toEqual([due.id]);
    for (const { id } of [due, ...bots]) await store.delete(id);
    expect([await store.match(due.id), await store.entries(due.id, ALL)]).toEqual([undefined, []]);
  });

  test("a job is run by one process, again after a failure with growing pauses, and again if its process stalls", async () => {
    const [clock, kind, runs] = [new FakeClock(), new JobKind("test"), []];
    const second = await open();
    const stops = [store, second].map((each) => {
      const outbox = new Outbox(each, new BackgroundWork(), clock, pino({ level: "silent" }));
      outbox.on(kind, (data, tries) => {
        runs.push({ data, tries, at: clock.now() });
        if (data === "fails" && tries < 4) throw new Error("not yet");
      });
      return outbox.start();
    });
    // The last was taken by a process that has died.
    const taken = { ...kind.row("c", "orphan", clock.now() + CLAIM_MS), tries: 1, claim: "dead" };
    await store.insert({ outbox: [kind.row("a", "works", clock.now()), kind.row("b", "fails", clock.now()), taken] });
    while ((await store.db.selectFrom("outbox").select("id").execute()).length > 0) {
      await expect.poll(() => clock.timers, { interval: 1 }).toBe(2);
      clock.advance(500);
    }
    await Promise.all(stops.map((stop) => stop()));
    await second.close();
    const runsOf = (data) => runs.filter((run) => run.data === data);
    expect(["works", "orphan", "fails"].map((data) => runsOf(data).map(({ tries }) => tries))).toEqual([
      [1],
      [2],
      [1, 2, 3, 4],
    ]);
    const times = runsOf("fails").map(({ at }) => at);
    expect(times.slice(1).map((at, index) => at - times[index] >= 1000 * 2 ** index)).toEqual([true, true, true]);
  });
}
