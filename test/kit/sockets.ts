import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import WebSocket from "ws";
import { SyncReader } from "../../shared/protocol/sync.ts";
import { typedReader } from "../../shared/protocol/typed.ts";

let authority;

/** Makes sockets accept a test's own certificate. */
export function trust(certificate) {
  authority = certificate;
}

/** Keeps every frame that it receives. The SDK takes the global WebSocket as it loads. */
class RecordingSocket extends WebSocket {
  readonly frames: Buffer[] = [];

  constructor(url) {
    super(url, { ca: authority });
    this.on("message", (data) => this.frames.push(Buffer.from(new Uint8Array(data))));
  }
}
globalThis.WebSocket = RecordingSocket;
export const { Client } = await import("colyseus.js");

/** A real Colyseus client at a match, with its decoded snapshot, its events and its raw bytes. */
export class TestSocket {
  snapshot;
  events = [];
  messages = [];
  closed = false;
  closeCode;

  constructor(
    readonly room,
    shape,
  ) {
    room.reconnection.enabled = false;
    room.onLeave(() => (this.closed = true));
    this.socket.prependListener("close", (code) => (this.closeCode = code));
    room.onMessage("*", (type, message) => this.messages.push({ type, message }));
    const syncs = new SyncReader();
    const typed = typedReader(room, shape);
    room.onMessage("sync", (message) => {
      const { seq, events } = syncs.read(message);
      this.snapshot = typed.snapshot(room.state, seq);
      this.events.push(...events);
    });
  }

  get socket() {
    return this.room.connection.transport.ws;
  }

  get frames() {
    return this.socket.frames;
  }

  get bytes() {
    return Buffer.concat(this.frames);
  }

  /** Resolves with the answer, which is `{error}` for a refusal. */
  ask(type, body = {}) {
    return this.room.request("ask", { type, ...body }, { timeout: 60_000 });
  }

  act(action, id = randomUUID()) {
    return this.ask("action", { id, promptId: this.snapshot.prompt?.id, action });
  }

  /** Resolves once all that the server has sent so far has arrived. It adds one frame. */
  settled() {
    return new Promise((resolve) => this.room.ping(resolve));
  }

  close() {
    this.socket.terminate();
  }
}

/** Joins a `TestMatch` as a seat, or as a spectator with null. */
export async function connect(match, viewer = null, { url = match.server.url, headers } = {}) {
  const admission = await match.call(viewer, "POST", "/join", {}, headers);
  expect(admission.status, admission.text).toBe(200);
  return openSocket(url, admission.body);
}

/** Uses the answer to a join. */
export async function openSocket(url, { reservation, shape }) {
  const socket = new TestSocket(await new Client(url).consumeSeatReservation(reservation), shape);
  await new Promise((resolve, reject) => {
    socket.room.onMessage("sync", resolve);
    socket.room.onLeave(() => reject(new Error("The socket closed before its first state")));
  });
  return socket;
}
