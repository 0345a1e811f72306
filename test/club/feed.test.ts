import { setMaxListeners } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { BackgroundWork } from "../../server/platform/background-work.ts";
import { Changes } from "../../server/platform/changes.ts";
import { Feed } from "../../server/platform/feed.ts";
import { range } from "../../shared/core/lists.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { FakeClock } from "../kit/clock.ts";
import { addPlayers, matchOf, Visitor } from "../kit/club.ts";
import { metric } from "../kit/server.ts";
import { ownSite } from "../kit/site.ts";

const NEVER = new AbortController().signal;
// A whole crowd of readers shares it.
setMaxListeners(0, NEVER);

function counter() {
  const [changes, clock, state] = [new Changes(), new FakeClock(), { count: 0, builds: 0, fails: false }];
  const feed = new Feed(changes, new BackgroundWork(), clock);
  const build = async () => {
    state.builds++;
    if (state.fails) throw new Error("no store");
    return { count: state.count };
  };
  const read = (after?) => feed.read({ key: "count", topics: ["count"], build }, after, NEVER);
  return { state, clock, read, publish: () => changes.publish(["count"]) };
}

test("all who wait share one build and one serialising of each version", async () => {
  const { state, clock, read, publish } = counter();
  const { version } = await read();
  const waiting = range(500).map(() => read(version));
  await expect.poll(() => clock.timers).toBe(500);
  state.count++;
  publish();
  const editions = new Set(await Promise.all(waiting));
  expect([state.builds, [...editions].map(({ value }) => value)]).toEqual([2, [{ count: 1 }]]);
});

test("a topic that changes nothing wakes nobody, and the wait ends by itself", async () => {
  const { state, clock, read, publish } = counter();
  const first = await read();
  const waiting = read(first.version);
  publish();
  await expect.poll(() => [state.builds, clock.timers]).toEqual([2, 1]);
  expect(await Promise.race([waiting, setTimeout(20, "still waiting")])).toBe("still waiting");
  clock.advance(LIMITS.longPollMs);
  expect(await waiting).toBe(first);
});

test("a build that fails is told to those who wait, and is not kept", async () => {
  const { state, read, publish } = counter();
  const waiting = read((await read()).version);
  Object.assign(state, { fails: true, count: 1 });
  publish();
  await expect(waiting).rejects.toThrow("no store");
  state.fails = false;
  expect((await read()).value).toEqual({ count: 1 });
});

test("a hundred waiting pages cost no query, and each gets the change", async () => {
  const site = await ownSite({}, { frozen: true });
  const [guest, [ada]] = [new Visitor(site), await addPlayers(site, ["Ada"])];
  const { id } = await ada.ok("POST", "/tournaments", { title: "Cup", game: "manor", format: "swiss", seats: 2 });
  async function queriesInTenSeconds() {
    const before = await metric(site, "postern_queries_total");
    for (let second = 0; second < 10; second++) await setTimeout(40).then(() => site.clock.advance(1000));
    await setTimeout(40);
    return (await metric(site, "postern_queries_total")) - before;
  }
  await queriesInTenSeconds();
  const idle = await queriesInTenSeconds();
  const paths = ["/hall", `/tournaments/${id}`];
  const versions = await Promise.all(paths.map(async (path) => (await guest.ok("GET", path)).version));
  const timers = site.clock.timers;
  const waiting = range(100).map((page) => guest.ok("GET", `${paths[page % 2]}?after=${versions[page % 2]}`));
  await expect.poll(() => site.clock.timers).toBeGreaterThan(timers + 95);
  // The server's own rounds, and a heartbeat, fall a little differently in each ten seconds.
  expect(await queriesInTenSeconds()).toBeLessThan(Math.max(idle, 20) + 10);
  await ada.ok("POST", `/tournaments/${id}/join`, {});
  await ada.ok("POST", "/seeks", { game: "manor", seats: 2 });
  expect((await Promise.all(waiting)).filter(({ seeks, entrants }) => (seeks ?? entrants).length !== 1)).toEqual([]);
});

test("each page that can be followed hears of its own kind of change", async () => {
  const site = await ownSite({}, { frozen: true });
  const [ada, ben] = await addPlayers(site, ["Ada", "Ben"], { admin: true });
  const match = await matchOf([ada, ben], { rated: true });
  const challenge = await ben.ok("POST", "/challenges", { name: "Ada", game: "manor" });
  const changes = {
    "/me": () => match.ok(1, "POST", "/chat", { text: "Hello" }),
    "/site": () => ben.ok("PUT", "/admin/announcement", { text: "Closing" }),
    "/admin": () => ben.ok("POST", "/reports", { reason: "Rude", name: "Ada" }),
    "/tournaments": () => ben.ok("POST", "/tournaments", { title: "Cup", game: "manor", format: "swiss", seats: 2 }),
    "/matches": () => matchOf([ben], { game: "storm" }),
    [`/challenges/${challenge.id}`]: () => ben.ok("DELETE", `/challenges/${challenge.id}`),
    [`/results/${match.id}`]: () => match.ok(0, "POST", "/resign"),
  };
  for (const [path, change] of Object.entries(changes)) {
    const { version } = await ada.ok("GET", path);
    const waiting = ada.ok("GET", `${path}?after=${version}`);
    await setTimeout(30).then(change);
    expect((await waiting).version, path).not.toBe(version);
  }
});
