import { expect, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { snapshotRow } from "../../server/match/stored/rows.ts";
import { CALLER_RATES, LIMITS, RATES } from "../../shared/protocol/limits.ts";
import { range } from "../../shared/core/lists.ts";
import { createMatch, plant, TestMatch, withStore } from "../kit/matches.ts";
import { matchRows } from "../kit/rows.ts";
import { metric, ownServer, sharedServer } from "../kit/server.ts";
import { connect } from "../kit/sockets.ts";

const server = sharedServer({ TRUST_PROXY: "loopback" });
const TWO = { game: "chillon", seats: ["human", "human"] };
const from = (address) => ({ "X-Forwarded-For": address });
const limited = ({ status, headers, body }) =>
  status === 429 && Number(headers.get("retry-after")) >= 1 && body.error.code === "rate_limited";

test("new matches are counted by address, which a header gives only behind a trusted proxy", async () => {
  const create = (on, address) => on.call("POST", "/api/matches", { body: TWO, headers: from(address) });
  const direct = await ownServer();
  for (const index of range(CALLER_RATES.matches.points)) {
    expect([(await create(server, "192.0.2.1")).status, (await create(direct, `192.0.2.${index}`)).status]).toEqual([
      201, 201,
    ]);
  }
  expect([limited(await create(server, "192.0.2.1")), limited(await create(direct, "198.51.100.1"))]).toEqual([
    true,
    true,
  ]);
  expect((await create(server, "192.0.2.2")).status).toBe(201);
});

test("a flood of chat or actions is refused for its sender alone", async () => {
  const match = await createMatch(server, TWO);
  const chats = await Promise.all(
    range(RATES.chatsPerSender.points + 1).map(() => match.call(0, "POST", "/chat", { text: "spam" })),
  );
  expect(chats.filter(limited)).toHaveLength(1);
  await match.ok(1, "POST", "/chat", { text: "hush" });

  const socket = await connect(match, 0, { headers: from("192.0.2.3") });
  const codes = new Set();
  for (let sent = 0; sent < 5 * RATES.changesPerSeat.points && !codes.has("rate_limited"); sent += 50) {
    for (const { error } of await Promise.all(range(50).map(() => socket.ask("undo")))) codes.add(error.code);
  }
  expect(codes).toContain("rate_limited");
  expect((await match.call(1, "POST", "/resign")).status).toBe(200);
});

test("names, chat, bodies, nesting and paths have a size, and the refusal names it", async () => {
  const match = await createMatch(server, TWO);
  const refusal = async (path, body) => (await match.call(0, "POST", path, body)).body.error?.message;
  expect(await refusal("/seats/0", { name: "é".repeat(41) })).toBe("name: must be at most 40 characters");
  expect(await refusal("/seats/0", { name: `a${"\u0301".repeat(700)}` })).toBe("name: must be at most 40 characters");
  expect(await refusal("/seats/0", { name: " \u200b " })).toBe("name: must not be empty");
  expect(await refusal("/chat", { text: "x".repeat(501) })).toBe("text: must be at most 500 characters");
  expect(await refusal("/chat", { text: "😀".repeat(500) })).toBeUndefined();
  expect(await refusal("/chat", { text: "x", more: [[[[[[[[[]]]]]]]]] })).toContain("8 levels");
  expect(await refusal("/describe", { action: Array(25).fill("x") })).toContain("24");
  const socket = await connect(match, 0);
  const closed = new Promise((resolve) => socket.room.onLeave(resolve));
  socket.socket.send(Buffer.alloc(LIMITS.bodyBytes + 1));
  expect(await closed).toBe(1009);
});

test("sockets are limited for each seat, each address and each match's spectators", async () => {
  const match = await plant(server, { game: chillon, seats: 2 });
  const join = (viewer, address) => match.call(viewer, "POST", "/join", {}, from(address));
  const sockets = [];
  const fill = async (count, viewer, address) => {
    for (let opened = 0; opened < count; opened++)
      sockets.push(await connect(match, viewer, { headers: from(address(opened)) }));
  };
  await fill(LIMITS.socketsPerSeat, 0, () => "192.0.2.4");
  expect(limited(await join(0, "192.0.2.5"))).toBe(true);
  await fill(LIMITS.socketsPerAddress, null, () => "192.0.2.6");
  expect([limited(await join(1, "192.0.2.6")), (await join(1, "192.0.2.7")).status]).toEqual([true, 200]);
  await fill(LIMITS.spectatorsPerMatch - LIMITS.socketsPerAddress, null, (index) => `198.51.100.${index % 200}`);
  expect([limited(await join(null, "192.0.2.8")), (await join(1, "192.0.2.8")).status]).toEqual([true, 200]);
  for (const socket of sockets) socket.close();
});

test("a seat that has used all its actions can only resign", async () => {
  const { rows, match: stored, id, tokens } = matchRows({ game: chillon, seats: 2 });
  const { header, state } = stored;
  const checkpoint = { ...state.checkpoint, acts: [LIMITS.actionsPerSeat, LIMITS.actionsPerSeat] };
  const snapshots = [snapshotRow({ header, state: { ...state, checkpoint } })];
  await withStore(server, (store) => store.insert({ ...rows, snapshots }));
  const match = new TestMatch(server, id, tokens, "");
  const [seat] = stored.due;
  const { body } = await match.call(seat, "POST", "/actions", {
    id: "a",
    promptId: (await match.snapshot(seat)).prompt.id,
    action: ["draw-card"],
  });
  expect(body.error.message).toContain("20000 actions");
  await match.ok(seat, "POST", "/resign");
});

test("a reader that stalls is dropped, and what it did get is its own", async () => {
  // The player has to send far more chat than the limits allow.
  const own = await ownServer({ RATE_LIMIT: "off" });
  const match = await plant(own, {
    game: chillon,
    seats: 2,
    arrange: (state) => void (state.turn = { ...state.turn, seat: 0, ap: 5000 }),
  });
  const [player, stalled] = [await connect(match, 0), await connect(match)];
  // It goes on answering pings, so only its backlog can get it dropped.
  const keepAlive = setInterval(() => stalled.socket.pong(), 500);
  stalled.socket.pause();
  const cards = new Set();
  let sent = 0;
  for (; (await metric(own, "postern_sockets")) === 2; sent++) {
    expect(sent).toBeLessThan(200);
    await player.act(["draw-card"]);
    const [card] = player.snapshot.view.secret.hand;
    cards.add(card);
    await Promise.all(range(20).map(() => player.ask("chat", { text: "👨‍👩‍👧‍👦".repeat(500) })));
    await player.act(["discard", card]);
  }
  clearInterval(keepAlive);
  stalled.socket.resume();
  await expect.poll(() => stalled.closed).toBe(true);
  expect(stalled.events.length).toBeGreaterThan(0);
  expect([...cards].filter((card) => stalled.bytes.includes(card))).toEqual([]);
  expect(player.closed).toBe(false);
});
