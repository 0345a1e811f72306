import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { Postern, readChunks, readRoom, SyncReader } from "../fixtures/released/7cc64ee/client.js";
import { ApiDocument } from "../kit/openapi.ts";
import { sharedServer } from "../kit/server.ts";
import { Client } from "../kit/sockets.ts";

// Programs of release 7cc64ee, with that release's own client and OpenAPI document, against today's server.

const server = sharedServer({ BOT_THREADS: "0" });
const released = new ApiDocument(JSON.parse(readFileSync("test/fixtures/released/7cc64ee/openapi.json", "utf8")));

/** Asks over HTTP, and holds the answer to the released document. */
async function ask(match, type, fields = {}) {
  const answer = await match.ask(type, fields);
  released.validator(released.operation(type).responses[200]).parse(answer);
  return answer;
}

async function join(api, { id, token }) {
  const { reservation } = await api.request("POST", `/matches/${id}/join`, {}, token);
  const room = await new Client(server.url).consumeSeatReservation(reservation);
  const socket = { room, events: [], pointed: [], snapshot: null };
  const syncs = new SyncReader();
  room.onMessage("pointed", (pointed) => socket.pointed.push(pointed));
  room.onMessage("sync", (message) => {
    const { seq, events } = syncs.read(message);
    socket.snapshot = readRoom(room.state, seq);
    socket.events.push(...events);
  });
  await expect.poll(() => socket.snapshot).not.toBeNull();
  return socket;
}

test("every released operation and named schema is still there, at its address", async () => {
  const today = new ApiDocument((await server.call("GET", "/api/openapi.json")).body);
  const addresses = ({ operations }) => operations.map((each) => `${each.operationId} ${each.method} ${each.path}`);
  expect(addresses(today)).toEqual(expect.arrayContaining(addresses(released)));
  const names = ({ json }) => Object.keys(json.components.schemas);
  expect(names(today)).toEqual(expect.arrayContaining(names(released)));
});

test("every released export is still there", async () => {
  const names = "MatchClient Postern PosternError allActions follow isOffered nextWords seededRandom".split(" ");
  expect(Object.keys(await import("../../dist/shared/client.js"))).toEqual(expect.arrayContaining(names));
});

test.each(["chillon", "colditz", "manor", "haldo", "storm"])(
  "%s is played at both doors to its record",
  async (game) => {
    const api = new Postern(server.url, { retries: 0 });
    const count = game === "storm" ? 1 : 2;
    const { id } = await api.create({ game, seats: Array(count).fill("human"), hints: true });
    const spectator = await join(api, { id });
    const seats = [];
    for (let seat = 0; seat < count; seat++) seats.push(await api.sit(id, seat, `Player ${seat}`));
    const sockets = await Promise.all(seats.map((seat) => join(api, seat)));
    await ask(seats[0], "chat", { text: "Hello" });
    await ask(seats[0], "point", { place: "here" });

    const played = [];
    while (played.length < 30) {
      const { due } = await ask(api.match(id), "snapshot");
      if (due.length === 0) break;
      const [seat] = due;
      const { promptId, action } = await ask(seats[seat], "hint");
      expect(await ask(seats[seat], "describe", { action })).toMatchObject({ offered: true, complete: true });
      const fields = { id: `action ${played.length}`, promptId, action };
      if (played.length % 2) await ask(seats[seat], "action", fields);
      else expect(await sockets[seat].room.request("ask", { type: "action", ...fields })).toEqual({});
      played.push({ seat, action });
    }
    for (const seat of seats) if ((await seat.snapshot()).status === "playing") await ask(seat, "resign");

    const last = await ask(api.match(id), "snapshot");
    await expect.poll(() => spectator.snapshot).toEqual(last);
    const { events } = await ask(api.match(id), "events");
    expect(spectator.events).toEqual(events);
    expect(events).toContainEqual(expect.objectContaining({ type: "seated", seat: 0, name: "Player 0" }));
    expect(events).toContainEqual(expect.objectContaining({ type: "chat", seat: 0, name: "Player 0", text: "Hello" }));
    expect(spectator.pointed).toEqual([{ seat: 0, place: "here" }]);
    const chunks = new Map();
    for (const { changes } of (await ask(api.match(id), "replay")).frames)
      for (const change of Object.entries(changes)) chunks.set(...change);
    expect(readChunks(chunks).table).toEqual(last.view.table);
    const record = await ask(seats[0], "record");
    expect(record.actions.slice(0, played.length)).toEqual(played);
    expect(firstDifference(record, library)).toBeNull();
    await expect(seats[0].act("old", ["x"])).rejects.toMatchObject({ status: 409, code: "conflict" });
    for (const { room } of [spectator, ...sockets]) await room.leave();
  },
);
