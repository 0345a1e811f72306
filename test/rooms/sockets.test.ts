import { once } from "node:events";
import { CloseCode } from "@colyseus/core";
import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { ATTACK_CARDS } from "../../shared/games/chillon/cards.ts";
import { range } from "../../shared/core/lists.ts";
import { seedFrom } from "../../shared/core/random.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { script, seatsFor } from "../kit/players.ts";
import { metric } from "../kit/server.ts";
import { ownSite, sharedSite } from "../kit/site.ts";
import { connect } from "../kit/sockets.ts";

const server = sharedSite();

async function expectAgreement(match, socket, viewer) {
  await socket.settled();
  const snapshot = await match.snapshot(viewer);
  delete snapshot.prompt?.text;
  expect(socket.snapshot).toEqual(snapshot);
}

test.each(library.current)(
  "patches keep every client of $id equal to its snapshot, with each event once",
  async (game) => {
    const { match: setup, actions } = script(game, seatsFor(game), { tries: 1 });
    const match = await plant(server, setup);
    const viewers = [...range(setup.seats), null, 0, null];
    const sockets = [];
    for (const viewer of viewers) sockets.push(await connect(match, viewer));
    await expect.poll(() => sockets.map(({ snapshot }) => snapshot.spectators)).toEqual(viewers.map(() => 2));
    const from = sockets.map(({ snapshot }) => snapshot.seq);
    for (const [index, { seat, action }] of actions.slice(0, 250).entries()) {
      await sockets[seat].settled();
      expect(await sockets[seat].act(action)).toEqual({});
      if (index % 10 === 0)
        for (const [at, viewer] of viewers.entries()) await expectAgreement(match, sockets[at], viewer);
    }
    const late = await connect(match, 0);
    await expectAgreement(match, late, 0);
    for (const [at, viewer] of viewers.entries()) {
      await expectAgreement(match, sockets[at], viewer);
      expect(sockets[at].events).toEqual((await match.events(viewer)).slice(from[at]));
    }
    for (const socket of [...sockets, late]) socket.close();
  },
);

test("no byte sent to a rival or a spectator holds a hidden card, a pile, the seed or a token", async () => {
  const join = (viewer) => connect(match, viewer);
  const match = await plant(server, {
    game: chillon,
    seats: 2,
    seed: "bytes",
    arrange(state) {
      Object.assign(state.turn, { seat: 0, ap: 6 });
      state.board[10] = { kind: "chest", sides: 4, by: 0, change: 1 };
      state.chest = ["empty", "boots", "pick", "pick", "pick", "tabard"];
    },
  });
  const [holder, rival, spectator] = [await join(0), await join(1), await join(null)];
  await holder.act(["draw-card"]);
  await holder.act(["draw-card"]);
  const hand = holder.snapshot.view.secret.hand;
  await holder.act(["discard", hand[0]]);
  await holder.ask("undo");
  await holder.act(["walk", "10,4"]);
  await holder.act(["walk", "10,3"]);
  expect(holder.snapshot.view.secret).toEqual({ hand, hidden: ["tabard"] });
  for (const card of [...hand, "tabard"]) expect(holder.bytes.includes(card)).toBe(true);

  const cards = [...Object.keys(ATTACK_CARDS), "tabard", "boots", '"pick"', "loose-stones", "clatter", '"trap"'];
  const keys = [seedFrom("match bytes"), seedFrom("bots bytes"), match.hostToken, ...match.tokens];
  for (const [viewer, socket] of [
    [1, rival],
    [null, spectator],
    [1, await join(1)],
    [null, await join(null)],
  ]) {
    await socket.ask("describe", { action: ["play", "x"] });
    const overHttp = await Promise.all(["", "/events", "/record"].map((path) => match.call(viewer, "GET", path)));
    const received = Buffer.concat([socket.bytes, ...overHttp.map(({ text }) => Buffer.from(text))]);
    expect(received.includes("chestOpened")).toBe(true);
    expect(
      [...cards, ...keys, ...keys.map((key) => Buffer.from(key, "hex"))].filter((secret) => received.includes(secret)),
    ).toEqual([]);
  }
});

test("a socket gets the errors of HTTP", async () => {
  const match = await createMatch(server, { game: "chillon", seats: ["human", "human"] });
  const [seat] = (await match.snapshot()).due;
  const [socket, spectator] = [await connect(match, seat), await connect(match)];
  const sound = { id: "a", promptId: socket.snapshot.prompt.id, action: ["draw-card"] };
  for (const body of [
    { ...sound, action: ["fly"] },
    { ...sound, promptId: "old" },
    { ...sound, action: "walk" },
    { action: [] },
  ]) {
    expect(await socket.ask("action", body)).toEqual((await match.call(seat, "POST", "/actions", body)).body);
  }
  expect(await spectator.ask("action", sound)).toEqual((await match.call(null, "POST", "/actions", sound)).body);
  expect((await socket.ask("constructor")).error.code).toBe("malformed");
  socket.room.send("action", sound);
  await socket.settled();
  expect([socket.messages[0].message.error.code, socket.events]).toEqual(["malformed", []]);
});

test("a state far larger than Colyseus's own buffer arrives whole, to each viewer", async () => {
  const match = await plant(server, {
    game: chillon,
    seats: 4,
    arrange: (state) =>
      state.prisoners.forEach((prisoner) => (prisoner.hidden = Array(12_000).fill(`card of ${prisoner.seat}`))),
  });
  const sockets = await Promise.all(range(4).map((seat) => connect(match, seat)));
  for (const [seat, socket] of sockets.entries()) {
    expect(socket.bytes.length).toBeGreaterThan(128 * 1024);
    expect(socket.bytes.includes(`card of ${(seat + 1) % 4}`)).toBe(false);
    await expectAgreement(match, socket, seat);
  }
});

test("two tabs on one seat agree, and the seat is online until both have closed", async () => {
  const match = await createMatch(server, { game: "chillon", seats: ["human", "human"] });
  const [seat] = (await match.snapshot()).due;
  const [one, other, spectator] = [await connect(match, seat), await connect(match, seat), await connect(match)];
  const answers = await Promise.all([one.act(["draw-card"]), other.act(["draw-card"])]);
  expect(answers.map(({ error }) => error?.code).sort()).toEqual(["stale_prompt", undefined]);
  for (const tab of [one, other]) await expectAgreement(match, tab, seat);
  const sockets = await metric(server, "postern_sockets");
  one.close();
  await expect.poll(() => metric(server, "postern_sockets")).toBe(sockets - 1);
  expect(await match.snapshot()).toMatchObject({ spectators: 1, seats: { [seat]: { online: true } } });
  other.close();
  await expect.poll(() => spectator.snapshot.seats[seat].online).toBe(false);
});

test("twenty clients who open a stored match at once get one room, which goes when they do", async () => {
  const own = await ownSite();
  const match = await plant(own, { game: chillon, seats: 2 });
  const sockets = await Promise.all(range(20).map(() => connect(match)));
  expect(await metric(own, "postern_matches")).toBe(1);
  await match.ok(0, "POST", "/chat", { text: "one room" });
  await expect
    .poll(() => sockets.map(({ events, snapshot }) => [events.length, snapshot.spectators]))
    .toEqual(Array(20).fill([1, 20]));
  for (const socket of sockets) socket.close();
  await expect.poll(() => (own.clock.advance(5000), metric(own, "postern_matches"))).toBe(0);
  expect((await connect(match, 1)).snapshot.seq).toBe(sockets[0].snapshot.seq);
});

test("a socket that has gone silent is dropped, and one that only answers pings stays", async () => {
  const own = await ownSite();
  const match = await plant(own, { game: chillon, seats: 2 });
  const [idle, gone] = [await connect(match, 0), await connect(match, 1)];
  const online = () => idle.snapshot.seats.map((seat) => seat.online);
  await expect.poll(online).toEqual([true, true]);
  gone.socket.pause();
  for (let pings = 0; pings < 4; pings++) {
    const pinged = once(idle.socket, "ping").then(() => true);
    // The request gives the server a moment in which to hear the last answer.
    do {
      await match.snapshot();
      own.clock.advance(5000);
    } while (!(await Promise.race([pinged, match.snapshot().then(() => false)])));
  }
  await expect.poll(online).toEqual([true, false]);
  await expectAgreement(match, idle, 0);
  for (const socket of [idle, gone]) socket.close();
});

test("a stop waits for no socket and no unused reservation", async () => {
  const own = await ownSite({}, { frozen: true });
  const match = await plant(own, { game: chillon, seats: 2 });
  const socket = await connect(match, 0);
  await match.ok(1, "POST", "/join", {});
  await own.halt();
  await expect.poll(() => socket.closeCode).toBe(CloseCode.SERVER_SHUTDOWN);
});
