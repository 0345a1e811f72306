import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { pino } from "pino";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BackgroundWork } from "../../server/platform/background-work.ts";
import { Metrics } from "../../server/platform/metrics.ts";
import { Fenced } from "../../server/store/commits.ts";
import { JobKind, on, RetryLater } from "../../server/store/jobs.ts";
import { CLAIM_MS, Outbox } from "../../server/store/outbox.ts";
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
const PROGRESS = { status: "playing", outcome: "null", wake_at: null, finished_at: null, result: null };
const commit = (id, fields?, progress?) => ({ id, progress, rows: { log: [entry(id, 2, fields)] } });
const ALL = { after: 0, limit: 9 };

function startOutbox(store, clock, ...jobs) {
  const log = pino({ level: "silent" });
  const outbox = new Outbox({ store, background: new BackgroundWork(), clock, metrics: new Metrics(), log });
  outbox.add(...jobs);
  return outbox.start();
}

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
      seen: null,
      ...PROGRESS,
      ...fields,
    };
    const seat = { match_id: match.id, seat: 0, kind: "human", newcomers: 0, due: 0, gone: 0 };
    expect(await store.insert({ matches: [match], log: [entry(match.id, 1)], seats: [seat] })).toBe(true);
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
    await store.note((await add({ status })).id, { damaged: 1 });
    const first = await store.list({ status, listed: true, limit: 2 });
    const rest = await store.list({ status, listed: true, limit: 9, before: first[1] });
    expect([...first, ...rest].map(({ id }) => id)).toEqual(["d", "c", "b", "a"]);
  });

  test("a match that has lost its seats is listed for the host alone, and leaves no gap in a public page", async () => {
    const status = "finished";
    for (const [later, id] of ["old", "new", "lost"].entries()) await add({ id, created_at: NOW + 1 + later, status });
    await store.write((db) => db.deleteFrom("seats").where("match_id", "=", "lost").execute());
    const ids = async (filter) => (await store.list({ status, limit: 2, ...filter })).map(({ id }) => id);
    expect([await ids({ listed: true }), await ids({})]).toEqual([
      ["new", "old"],
      ["lost", "new"],
    ]);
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
      const job = on(kind, (data, { tries }) => {
        runs.push({ data, tries, at: clock.now() });
        if (data === "fails" && tries < 4) throw new Error("not yet");
      });
      return startOutbox(each, clock, job);
    });
    // The last was taken by a process that has died.
    const taken = { ...kind.row("c", "orphan", clock.now() + CLAIM_MS), tries: 1, claim: "dead" };
    await store.insert({ outbox: [kind.row("a", "works", clock.now()), kind.row("b", "fails", clock.now()), taken] });
    while ((await store.db.selectFrom("outbox").select("id").execute()).length > 0) {
      await setTimeout(20);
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

  test("a backlog holds up neither another kind nor another group, and is not written while it waits", async () => {
    const [clock, began, released] = [new FakeClock(), [], new AbortController()];
    const [slow, quick] = [new JobKind("slow", { atOnce: 3, perGroup: 2 }), new JobKind("quick")];
    const hang = async (name) => void (began.push(name), await once(released.signal, "abort"));
    const stop = startOutbox(
      store,
      clock,
      on(slow, hang),
      on(quick, (name) => void began.push(name)),
    );
    const backlog = Array.from({ length: 250 }, (_, n) => slow.row(String(n), "backlog", clock.now() - 1, "busy"));
    await store.insert({ outbox: [...backlog, slow.row("x", "other group", clock.now(), "other")] });
    await expect.poll(() => began.toSorted()).toEqual(["backlog", "backlog", "other group"]);
    // The clock stands still, so only the commit can have woken the lane.
    await store.insert({ outbox: [quick.row("x", "other kind", clock.now())] });
    await expect.poll(() => began).toContain("other kind");
    const waiting = await store.db.selectFrom("outbox").select("id").where("tries", "=", 0).execute();
    expect(waiting).toHaveLength(248);
    await store.write((db) => db.deleteFrom("outbox").execute());
    released.abort();
    await stop();
  });

  test("a job that is told to wait holds its group for as long", async () => {
    const [clock, runs] = [new FakeClock(), []];
    const kind = new JobKind("held", { atOnce: 1 });
    const began = clock.now();
    const job = on(kind, (name) => {
      runs.push([name, clock.now() - began]);
      if (runs.length === 1) throw new RetryLater(60_000, "group");
    });
    const rows = ["first", "same group", "other"].map((name, n) =>
      kind.row(name, name, began - 9 + n, n < 2 ? "a" : "b"),
    );
    await store.insert({ outbox: rows });
    const stop = startOutbox(store, clock, job);
    await expect
      .poll(() => runs)
      .toEqual([
        ["first", 0],
        ["other", 0],
      ]);
    clock.advance(60_000);
    await expect
      .poll(() => runs.slice(2))
      .toEqual([
        ["same group", 60_000],
        ["first", 60_000],
      ]);
    await stop();
  });
}
