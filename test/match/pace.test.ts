import { describe, expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { colditz } from "../../server/games/colditz/index.ts";
import { LAST_CHANCE } from "../../server/games/manor/escape.ts";
import { manor } from "../../server/games/manor/index.ts";
import { storm } from "../../server/games/storm/index.ts";
import { advance } from "../../server/match/model/advance.ts";
import { nextDeadline } from "../../server/match/model/clocks.ts";
import { jobsAfter } from "../../server/match/stored/jobs.ts";
import { range } from "../../shared/core/lists.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { castle } from "../games/colditz/castle.ts";
import { house } from "../games/manor/builder.ts";
import { liveMatch } from "../kit/live.ts";
import { createMatch, storedMatch } from "../kit/matches.ts";
import { matchRows } from "../kit/rows.ts";
import { ownServer } from "../kit/server.ts";

const BY_DAYS = { kind: "days", days: 1 };
const PASS = { order: "pass", active: true };

/** Seat 0 is at the exit with two keys, and seat 1 holds one card. */
const atTheExit = (card, settings = {}) => ({
  game: manor,
  seats: 2,
  arrange: () => house("/./.rX", "C3 B3").hand(0, "key key").hand(1, card).state,
  ...settings,
});

/** The step in which seat 0 turns the keys, at time 0. */
function turnKeys(card, given, settings) {
  const { match } = matchRows({ ...atTheExit(card, settings), time: 0 });
  const before = advance(match, { type: "orders", seat: 1, given }, 0).match;
  return { before, step: advance(before, { type: "input", seat: 0, action: ["escape"] }, 0) };
}

describe("standing orders", () => {
  test("by days, the last chance is passed for someone with no card for it, and the store knows when to wake", async () => {
    const { live, store, clock, ask, act, until } = await liveMatch(atTheExit("lockbox", { clock: BY_DAYS }));
    expect((await ask(1, "order", PASS)).orders).toEqual({ pass: true });
    const began = clock.now();
    await act(0, ["escape"]);
    const { wake_at } = await store.db.selectFrom("matches").select("wake_at").executeTakeFirstOrThrow();
    await until(() => live.match.state.status === "finished");
    expect(clock.now()).toBe(wake_at);
    expect(clock.now() - began).toBeLessThanOrEqual(LAST_CHANCE.daysMs / 2);
    expect((await ask(0, "events", { only: "timedOut" })).events).toEqual([]);
  });

  test.each([
    ["a card that can be played", "hex", ["pass"]],
    ["no order", "lockbox", []],
  ])("with %s, the player has the whole limit and is told of their turn", (_, card, given) => {
    const { before, step } = turnKeys(card, given, { clock: BY_DAYS });
    expect(nextDeadline(step.match)).toMatchObject({ at: LAST_CHANCE.daysMs, change: { action: ["@timeout"] } });
    expect(jobsAfter(before.state, step, [{ n: before.seat(1).holder, playerId: "ben" }])).toHaveLength(1);
  });

  test("nobody is called to a last chance that their order will pass", () => {
    const { before, step } = turnKeys("lockbox", ["pass"], { clock: BY_DAYS });
    expect(jobsAfter(before.state, step, [{ n: before.seat(1).holder, playerId: "ben" }])).toEqual([]);
  });

  /** Seat 0 has turned the keys at time 0. Seat 1 has the order and one card, and seat 2 answers for itself. */
  function amongThree(card, seed?) {
    const arrange = () => house("/./.rX", "C3 B3 A1").hand(0, "key key").hand(1, card).hand(2, "hex").state;
    return turnKeys(card, ["pass"], { seats: 3, arrange, clock: BY_DAYS, seed }).step.match;
  }

  test("while a rival still has to choose, nothing happens that depends on the hand", () => {
    expect(nextDeadline(amongThree("lockbox"))).toEqual(nextDeadline(amongThree("hex")));
  });

  test.each([0.1, 0.9, 0.99999])("the pass comes between a rival's answer at %d of the limit, and its end", (share) => {
    const answeredAt = Math.round(share * LAST_CHANCE.daysMs);
    for (const seed of range(20)) {
      const { match } = advance(amongThree("lockbox", seed), { type: "input", seat: 2, action: ["pass"] }, answeredAt);
      const { at, change } = nextDeadline(match);
      expect(change).toMatchObject({ seat: 1, action: ["pass"] });
      expect([at > answeredAt, at < LAST_CHANCE.daysMs]).toEqual([true, true]);
    }
  });

  test("after an outage, the pass waits until the clocks run again", () => {
    const passed = advance(amongThree("lockbox"), { type: "input", seat: 2, action: ["pass"] }, 60_000).match;
    const until = 60_100 + LAST_CHANCE.daysMs;
    const { match } = advance(passed, { type: "outage", spans: [[60_100, until]] }, until);
    expect(nextDeadline(match).at).toBeGreaterThanOrEqual(until + LIMITS.orderPauseMs);
  });

  test("a turn that begins while the order is still to pass is told of", () => {
    const before = amongThree("lockbox");
    const step = advance(before, { type: "input", seat: 0, action: ["@resign"] }, 1000);
    expect(step.match.due).toEqual([1]);
    expect(jobsAfter(before.state, step, [{ n: before.seat(1).holder, playerId: "ben" }])).toMatchObject([
      { kind: "seat-fell-due" },
    ]);
  });

  test("rivals and spectators are shown the same, whether an order passes or its player does, holding a card", async () => {
    async function shown(card, byOrder) {
      const { live, ask, act, until } = await liveMatch({ ...atTheExit(card), id: "same" });
      const look = () => Promise.all([0, null].flatMap((viewer) => [ask(viewer, "snapshot"), ask(viewer, "events")]));
      if (byOrder) await ask(1, "order", PASS);
      await act(0, ["escape"]);
      const asked = await look();
      await (byOrder ? until(() => live.match.state.status === "finished") : act(1, ["pass"]));
      return { asked, events: await ask(0, "events") };
    }
    expect(await shown("lockbox", true)).toEqual(await shown("hex", false));
  });

  test.each([
    [{ kind: "none" }, LAST_CHANCE.liveMs],
    [BY_DAYS, LAST_CHANCE.daysMs],
  ])("the pass comes at any time in the first half of the limit, with the clock %j", (clock, limit) => {
    const times = range(60).map((seed) => nextDeadline(turnKeys("lockbox", ["pass"], { clock, seed }).step.match).at);
    expect(Math.min(...times)).toBeGreaterThanOrEqual(LIMITS.orderPauseMs);
    expect(Math.min(...times)).toBeLessThan(2 * LIMITS.orderPauseMs);
    expect(Math.max(...times)).toBeGreaterThan(limit / 4);
    expect(Math.max(...times)).toBeLessThanOrEqual(limit / 2);
  });

  test.each([
    ["throw", [], true],
    ["throw", ["kit"], false],
    ["alwaysThrow", ["kit"], true],
  ])("Colditz's %s, for a team that holds %j, throws: %s", async (order, held, throws) => {
    const position = castle().turn(1, null);
    const arrange = () => position.give(1, ...held).state;
    const { live, clock, ask, settle } = await liveMatch({ game: colditz, seats: 3, arrange });
    await ask(1, "order", { order, active: true });
    clock.advance(LIMITS.orderPauseMs);
    await settle();
    expect(live.match.run.state.phase).toBe(throws ? "move" : "throw");
  });

  test("an order pauses before each roll, stops when it is withdrawn, and leaves a record that verifies", async () => {
    const { live, clock, ask, act, until, settle } = await liveMatch({ game: storm, seats: 1 });
    const acts = () => live.match.state.checkpoint.acts[0];
    await ask(0, "order", { order: "roll", active: true });
    await ask(0, "order", { order: "roll", active: false });
    clock.advance(60_000);
    await settle();
    expect(acts()).toBe(0);

    await ask(0, "order", { order: "roll", active: true });
    while (live.match.state.status === "playing") {
      const [before, began, { run }] = [acts(), clock.now(), live.match];
      if (Object.keys(run.offers(0)).join() === "roll") {
        await until(() => acts() > before);
        expect([acts() - before, clock.now() - began]).toEqual([1, LIMITS.orderPauseMs]);
      } else await act(0, storm.bot.moves(run.state)[0]);
    }
    expect(firstDifference(await ask(0, "record"), library)).toBeNull();
  });

  test("a newcomer does not inherit the seat's orders", () => {
    const { before } = turnKeys("lockbox", ["pass"]);
    const { match } = advance(before, { type: "sit", seat: 1, nonce: "", tokenHash: "new" }, 0);
    expect([before, match].map((each) => each.seat(1).orders?.given)).toEqual([["pass"], undefined]);
  });

  test.each(["throw", "constructor"])("an order that the game lacks, such as %s, is refused", async (order) => {
    const { ask } = await liveMatch(atTheExit("hex"));
    await expect(ask(1, "order", { order, active: true })).rejects.toMatchObject({ body: { code: "not_found" } });
  });
});

describe("the bots' pace", () => {
  test("is set by the only person at the table", async () => {
    const arrange = () => castle(2).turn(1, 0).state;
    const description = { game: colditz, seats: ["bot:normal", "human"], arrange, botPaceMs: 5000 };
    const { live, clock, ask, act, until } = await liveMatch(description);
    expect((await ask(1, "pace", { botPaceMs: 100 })).settings.botPaceMs).toBe(100);
    clock.advance(5000);
    await act(1, ["end"]);
    const began = clock.now();
    await until(() => live.match.due.includes(1));
    expect(clock.now() - began).toBeLessThanOrEqual(110 * (live.match.state.checkpoint.acts[0] + 1));
  });

  test("is refused where other people play", async () => {
    const { ask } = await liveMatch({ game: colditz, seats: ["bot:normal", "human", "human"], botPaceMs: 5000 });
    await expect(ask(1, "pace", { botPaceMs: 0 })).rejects.toMatchObject({ body: { code: "forbidden" } });
  });
});

test("a lesson begins at its position, is stored with its orders and pace, and verifies", async () => {
  const server = await ownServer();
  const request = { game: "colditz", seats: ["human", "bot:easy"], lesson: "guards" };
  const match = await createMatch(server, request);
  expect(await match.snapshot(0)).toMatchObject({ round: 10, due: [0], view: { secret: { hand: ["shoot"] } } });
  await match.act(0, ["throw"]);
  await match.ok(0, "POST", "/orders", { order: "throw", active: true });
  await match.ok(0, "POST", "/pace", { botPaceMs: 300 });
  const stored = await storedMatch(server, match.id);
  expect([stored.seat(0).orders.given, stored.botPaceMs]).toEqual([["throw"], 300]);
  await match.ok(0, "POST", "/resign", {});
  const record = await match.ok(null, "GET", "/record");
  expect(record.origin.lesson).toBe("guards");
  expect(firstDifference(record, library)).toBeNull();

  const wrongs = [{ lesson: "constructor" }, { seats: ["human", "human", "human"] }, { game: "manor" }];
  for (const wrong of wrongs)
    expect((await server.call("POST", "/api/matches", { body: { ...request, ...wrong } })).status).toBe(400);
});
