import { expect, test, vi } from "vitest";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { colditz } from "../../server/games/colditz/index.ts";
import { haldo } from "../../server/games/haldo/index.ts";
import { manor } from "../../server/games/manor/index.ts";
import { StoreFailure } from "../../server/platform/errors.ts";
import { allActions } from "../../shared/core/offers.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { liveMatch } from "../kit/live.ts";

const MINUTE = { kind: "live", seconds: 60 };
const firstTurn = (state) => void Object.assign(state.turn, { seat: 0, ap: 6 });
const table = (store, name) => store.db.selectFrom(name).selectAll().execute();

test("a whole match is played by its bots and its deadlines, and the seats and the outbox follow it", async () => {
  const { live, store, clock, ask, until } = await liveMatch({
    game: haldo,
    seats: ["human", "bot:normal"],
    clock: MINUTE,
    botPaceMs: 900,
  });
  const began = clock.now();
  await until(() => live.match.due.includes(0));
  const { deadline } = (await ask(null, "snapshot")).seats[0];
  expect(deadline).toBe(clock.now() + 60_000);
  expect((await table(store, "seats"))[0]).toMatchObject({ due: 1, deadline });

  await until(() => live.match.state.status === "finished");
  const ranOut = (await ask(null, "events", { only: "ranOut" })).events.length;
  expect(ranOut).toBeGreaterThan(1);
  expect(clock.now() - began).toBeGreaterThan(ranOut * 60_000);
  const record = await ask(null, "record");
  expect(firstDifference(record, library)).toBeNull();
  expect(record).toMatchObject({
    createdAt: began,
    finishedAt: clock.now(),
    seats: [{ finishedBy: "bot" }, { name: "Badger" }],
  });
  expect(await table(store, "seats")).toMatchObject([
    { due: 0, deadline: null, finished_by: "bot" },
    { due: 0, finished_by: null },
  ]);
  expect((await ask(null, "snapshot")).result.seats).toEqual([
    { rank: 3, how: "timed-out" },
    { rank: record.outcome.winners.includes(1) ? 1 : 2, how: "played" },
  ]);
  expect((await table(store, "outbox")).map(({ kind }) => kind).sort()).toEqual(["match-began", "match-ended"]);
});

test("the match is never ahead of the store, while a commit is under way or after it has failed", async () => {
  const { live, store, ask, act } = await liveMatch({ game: chillon, seats: 2, arrange: firstTurn });
  const before = await ask(0, "snapshot");
  let during;
  vi.spyOn(store, "append").mockImplementationOnce(async () => {
    during = live.match.run.view(0);
    throw new StoreFailure(new Error("full"));
  });
  await expect(act(0, ["draw-card"])).rejects.toBeInstanceOf(StoreFailure);
  expect([during, await ask(0, "snapshot")]).toEqual([before.view, before]);
  expect((await act(0, ["draw-card"])).view.secret.hand).toHaveLength(1);
});

test("a player acts for the seat that they hold, is otherwise a spectator, and is queued a job when due", async () => {
  const { live, store, ask } = await liveMatch({ game: chillon, seats: 2, seated: false });
  const [ada, ben, eve] = ["Ada", "Ben", "Eve"].map((name) => ({ kind: "player", id: name.toLowerCase(), name }));
  await ask(ada, "sit", { seat: 0, name: "Ada" });
  await ask(ben, "sit", { seat: 1, name: "Ben" });
  expect(await Promise.all([ada, ben, eve].map(async (who) => (await ask(who, "snapshot")).seat))).toEqual([
    0,
    1,
    null,
  ]);
  await expect(ask({ ...ada, seat: 1 }, "snapshot")).rejects.toThrow("not yours");
  await expect(ask(eve, "resign")).rejects.toMatchObject({ body: { code: "unauthorized" } });
  const due = (await table(store, "outbox")).filter(({ kind }) => kind === "seat-fell-due");
  expect(due.map(({ data }) => JSON.parse(data).seat)).toEqual(live.match.due);
});

test("names and chat are stored once, outside the log, and are looked up when shown", async () => {
  const { store, ask } = await liveMatch({ game: chillon, seats: 2 });
  await ask(0, "chat", { text: "call 555-0100" });
  await ask(null, "chat", { text: "go north", channel: "gallery", name: "Kibitzer" });
  await ask(1, "resign");
  const permanent = JSON.stringify(
    await Promise.all(["log", "snapshots", "matches", "seats"].map((name) => table(store, name))),
  );
  expect(permanent).not.toMatch(/Ada|Kibitzer|555-0100|go north/);
  await store.write((db) => db.updateTable("holders").set({ name: "Adele" }).where("seat", "=", 0).execute());
  expect((await ask(1, "events", { only: "chat" })).events).toMatchObject([
    { name: "Adele", text: "call 555-0100" },
    { name: "Kibitzer", text: "go north" },
  ]);
  expect((await ask(1, "record")).seats[0].name).toBe("Adele");
});

test("spectators who share a name have different authors", async () => {
  const { ask } = await liveMatch({ game: chillon, seats: 2 });
  for (const sender of ["one", "two", "one"])
    await ask(null, "chat", { text: "hi", channel: "gallery", name: "Guest", sender });
  const [first, second, third] = (await ask(null, "events", { only: "chat" })).events.map(({ author }) => author);
  expect([first === second, first === third]).toEqual([false, true]);
});

test("leaving and coming back does not reset a clock", async () => {
  const { clock, ask } = await liveMatch({
    game: chillon,
    seats: 2,
    arrange: firstTurn,
    clock: MINUTE,
    botPaceMs: 60_000,
  });
  const { deadline } = (await ask(0, "snapshot")).seats[0];
  clock.advance(50_000);
  await ask(0, "leave");
  expect((await ask(0, "return")).seats[0].deadline).toBe(deadline);
});

test("a newcomer's name counts from when they sat, in the replay and the record", async () => {
  const { live, ask, act } = await liveMatch({ game: chillon, seats: 2, botPaceMs: 60_000 });
  const [seat] = live.match.due;
  const first = (await ask(null, "snapshot")).seats[seat].name;
  await act(seat, ["draw-card"]);
  await ask(seat, "leave");
  const [{ code }] = (await ask(1 - seat, "vote", { seat, remedy: "newcomer" })).invitations;
  await ask(null, "sit", { seat, name: "Newcomer", invitation: code });
  expect((await ask(1 - seat, "resign")).seats[seat]).toMatchObject({ name: "Newcomer", newcomers: 1 });
  expect((await ask(null, "replay")).frames.map(({ names }) => names?.[seat])).toEqual([first, undefined, "Newcomer"]);
  expect((await ask(null, "record")).seats[seat]).toMatchObject({
    name: first,
    newcomers: [{ name: "Newcomer", from: 1 }],
    finishedBy: "newcomer",
  });
});

test("`@undo` is described as the action that it would take back", async () => {
  const { ask, act } = await liveMatch({ game: chillon, seats: 2, arrange: firstTurn });
  const describe = (action) => ask(0, "describe", { action });
  expect((await describe(["@undo"])).offered).toBe(false);
  const { phrase } = await describe(["walk", "10,2"]);
  await act(0, ["walk", "10,2"]);
  expect(await describe(["@undo"])).toMatchObject({ offered: true, phrase });
});

test("bots wait for someone who is choosing out of turn, until they have done or their time is up", async () => {
  const holdHex = (state) => {
    Object.assign(state, { active: 1, step: { phase: "act" }, actions: 3 });
    for (const player of state.players) player.at = state.house.findIndex(Boolean);
    state.players[0].hand = ["hex"];
  };
  for (const finishes of [true, false]) {
    const { live, clock, ask, until, settle } = await liveMatch({
      game: manor,
      seats: ["human", "bot:normal"],
      arrange: holdHex,
      botPaceMs: 900,
    });
    const [{ n }, began] = [live.match.state, clock.now()];
    expect((await ask(0, "snapshot")).prompt.due).toBe(false);
    await ask(0, "choosing", { active: true });
    await settle();
    clock.advance(5000);
    await settle();
    expect(live.match.state.n).toBe(n);
    if (finishes) await ask(0, "choosing", { active: false });
    await until(() => live.match.state.n > n);
    expect(clock.now() - began >= LIMITS.choosingMs).toBe(!finishes);
  }
});

test("with no clock, a due player who is out of touch for two minutes can be replaced", async () => {
  const { live, clock, ask } = await liveMatch({ game: colditz, seats: 2 });
  const [seat] = live.match.due;
  const vote = () => ask(1 - seat, "vote", { seat, remedy: "end" });
  clock.advance(LIMITS.awayMs - 1);
  await expect(vote()).rejects.toMatchObject({ body: { code: "conflict" } });
  clock.advance(1);
  expect((await vote()).outcome.reason).toBe("abandoned");
});

test("a time bank pays for each turn and gains for the next, and in a rated match running out forfeits", async () => {
  const clock = { kind: "bank", seconds: 100, addSeconds: 10 };
  const { live, clock: time, ask, act, until } = await liveMatch({ game: chillon, seats: 2, clock, rated: true });
  const [first] = live.match.due;
  const own = async () => (await ask(null, "snapshot")).seats[first];
  const finishTurn = async (seat) => {
    while (live.match.due.includes(seat)) await act(seat, allActions(live.match.run.offers(seat))[0]);
  };
  expect(await own()).toMatchObject({ bankMs: 110_000, deadline: time.now() + 110_000 });
  time.advance(30_000);
  await finishTurn(first);
  expect(await own()).toMatchObject({ bankMs: 80_000, deadline: null });
  await finishTurn(1 - first);
  expect((await own()).bankMs).toBe(90_000);

  await until(() => !live.match.due.includes(first));
  const { status, result } = await ask(first, "snapshot");
  expect([status, result.seats[first], result.seats[1 - first].rank]).toEqual([
    "finished",
    { rank: 3, how: "timed-out" },
    1,
  ]);
});
