import { expect, test, vi } from "vitest";
import { widenOffers } from "../../bench/widest-offers.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { colditz } from "../../server/games/colditz/index.ts";
import { networkOf } from "../../server/platform/caller.ts";
import { Rates } from "../../server/platform/rates.ts";
import { BackgroundWork } from "../../server/platform/background-work.ts";
import { range } from "../../shared/core/lists.ts";
import { nextWords } from "../../shared/core/offers.ts";
import { fits } from "../../shared/core/text.ts";
import { CALLER_RATES, LIMITS, RATES } from "../../shared/protocol/limits.ts";
import { liveMatch } from "../kit/live.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";
import { metric, sharedServer } from "../kit/server.ts";

// These count work. `npm run bench -- bystander` measures what it costs the others in time.

const server = sharedServer({ TRUST_PROXY: "loopback" });
const from = (address) => ({ "X-Forwarded-For": address });
const lines = (count) => range(count).map((index) => `line ${index}`);

test("a long text is read only as far as its limit", () => {
  const next = vi.spyOn(Object.getPrototypeOf(new Intl.Segmenter().segment("")[Symbol.iterator]()), "next");
  expect(fits("x".repeat(8000), 500)).toBe(false);
  expect(next).toHaveBeenCalledTimes(501);
  next.mockRestore();
});

test("a page of events reads as many entries wherever it lies, and stops when its caller has gone", async () => {
  const { store, ask } = await liveMatch({ game: chillon, seats: 2, chat: lines(4000) });
  const entries = vi.spyOn(store, "entries");
  const rowsRead = () => entries.mock.settledResults.flatMap(({ value }) => value).length;
  for (const after of [0, 1777, 3400]) {
    entries.mockClear();
    const { events } = await ask(1, "events", { after });
    expect(events.map(({ seq }) => seq)).toEqual(range(500).map((index) => after + index + 1));
    expect(rowsRead()).toBeLessThan(600);
  }
  entries.mockClear();
  expect((await ask(1, "events", { only: "started" })).events).toHaveLength(1);
  expect(rowsRead()).toBeLessThan(20);

  entries.mockClear();
  await expect(ask(1, "replay", {}, { signal: AbortSignal.abort("gone") })).rejects.toBe("gone");
  expect(rowsRead()).toBeLessThan(100);
});

test("an address has only a few large answers in memory, however many it leaves unread", async () => {
  const { ask, settle } = await liveMatch({ game: chillon, seats: 2 }, { limits: true });
  const readers = range(10).map(() => new AbortController());
  let answered = 0;
  for (const { signal } of readers)
    ask(null, "events", {}, { signal }).then(
      () => answered++,
      () => undefined,
    );
  await ask(null, "events", {}, { address: "another" });
  await settle();
  expect(answered).toBe(LIMITS.archiveReadsPerAddress);
  readers[0].abort();
  await expect.poll(() => answered).toBe(LIMITS.archiveReadsPerAddress + 1);
  for (const reader of readers) reader.abort();
});

test("replays that nobody waits for are not worked out", async () => {
  const { match: setup, actions } = script(chillon, 4, { tries: 1 });
  const match = await plant(server, { ...setup, actions });
  const hangUp = new AbortController();
  const asked = range(30).map(() =>
    server.call("GET", `/api/matches/${match.id}/replay`, { signal: hangUp.signal, headers: from("192.0.2.1") }),
  );
  await Promise.any(asked);
  hangUp.abort();
  await Promise.allSettled(asked);
  expect((await match.call(null, "GET", "/replay", undefined, from("192.0.2.1"))).status).toBe(200);
  expect(await metric(server, "postern_replays_total")).toBeLessThan(15);
});

test("bots with nobody to play for get only spare time, and bots with a person do not wait for it", async () => {
  for (const first of ["bot:normal", "human"]) {
    const { live, background, until, act } = await liveMatch({
      game: colditz,
      seats: [first, "bot:normal"],
      botPaceMs: 1,
    });
    const slice = vi.spyOn(background, "yield");
    const botActions = () => live.match.state.checkpoint.acts[1];
    while (botActions() < 3) {
      await until(() => botActions() >= 3 || (first === "human" && live.match.due.includes(0)));
      if (botActions() < 3) await act(0, (await live.bots.hint(0)).action);
    }
    expect(slice.mock.calls.length > 0).toBe(first !== "human");
  }
});

test("spare time goes round those who want it, and an address that floods is served from it", async () => {
  const background = new BackgroundWork();
  const order = [];
  await Promise.all(["a", "a", "a", "b", "c", "b"].map((who) => background.yield(who).then(() => order.push(who))));
  expect(order.join("")).toBe("abcaba");

  const [rates, slice] = [new Rates(true, background), vi.spyOn(background, "yield")];
  await Promise.all([...range(LIMITS.promptRequests + 5).map(() => "flood"), "other"].map((who) => rates.admit(who)));
  expect(slice.mock.calls).toEqual(Array(5).fill(["flood"]));
});

test("a few large bodies count as a flood", async () => {
  vi.spyOn(Date, "now").mockReturnValue(0);
  const background = new BackgroundWork();
  const [rates, slice] = [new Rates(true, background), vi.spyOn(background, "yield")];
  await Promise.all(range(15).map(() => rates.admit("flood", LIMITS.bodyBytes)));
  expect(slice).toHaveBeenCalledTimes(4);
});

test("naming many offers counts as a flood", async () => {
  vi.spyOn(Date, "now").mockReturnValue(0);
  const { ask, live, background } = await liveMatch(
    { game: colditz, seats: 6, arrange: widenOffers },
    { limits: true },
  );
  const slice = vi.spyOn(background, "yield");
  const weight = Math.floor(nextWords(live.match.run.offers(0), ["move", "g1"]).length / LIMITS.namesPerPromptRequest);
  const answers = await Promise.all(
    range(Math.floor(LIMITS.promptRequests / weight) + 3).map(() => ask(0, "details", { paths: [["move", "g1"]] })),
  );
  expect(slice).toHaveBeenCalledTimes(3);
  expect(answers.at(-1)).toEqual(answers[0]);
});

test("chat is counted across matches, for each sender and in characters for each address", async () => {
  const matches = await Promise.all(range(3).map(() => createMatch(server, { game: "storm", seats: ["human"] })));
  const say = async (index, name, text, address) =>
    (await matches[index % 3].call(null, "POST", "/chat", { text, channel: "gallery", name }, from(address))).status;
  const refused = async (count, send) => (await Promise.all(range(count).map(send))).filter((status) => status === 429);
  expect(await refused(RATES.chatsPerSender.points + 1, (index) => say(index, "Fan", "hi", "192.0.2.2"))).toHaveLength(
    1,
  );
  const long = "👨‍👩‍👧‍👦".repeat(500);
  const fit = Math.floor(RATES.chatPerAddress.points / long.length);
  expect(await refused(fit + 2, (index) => say(index, `Fan ${index}`, long, "192.0.2.3"))).toHaveLength(2);
});

test("thirty people on one address can each chat, open a replay and have a hint", async () => {
  const club = from("192.0.2.4");
  const watched = await createMatch(server, { game: "storm", seats: ["human"] });
  const member = async (index) => [
    (await watched.call(null, "POST", "/chat", { text: "Hello", channel: "gallery", name: `Member ${index}` }, club))
      .status,
    (await watched.call(null, "GET", "/replay", undefined, club)).status,
    (await (await createMatch(server, { game: "storm", seats: ["human"] })).call(0, "POST", "/hint", {}, club)).status,
  ];
  expect(await Promise.all(range(30).map(member))).toEqual(Array(30).fill([200, 200, 200]));
});

test("an IPv6 network counts as one address", async () => {
  expect(["::ffff:192.0.2.9", "2001:DB8::1", "2001:db8:0:0:ffff::2", "2001:db8:0:1::1"].map(networkOf)).toEqual([
    "192.0.2.9",
    "8193:3512:0:0/64",
    "8193:3512:0:0/64",
    "8193:3512:0:1/64",
  ]);
  const create = (index) =>
    server.call("POST", "/api/matches", {
      body: { game: "storm", seats: ["human"] },
      headers: from(`2001:db8::${index}`),
    });
  const made = await Promise.all(range(CALLER_RATES.matches.points + 1).map(create));
  expect(made.filter(({ status }) => status === 429)).toHaveLength(1);
});
