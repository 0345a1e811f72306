import { randomUUID } from "node:crypto";
import WebSocket from "ws";
import type { Offers, Path } from "../shared/core/offers.ts";
import { readChunks } from "../shared/protocol/chunks.ts";
import { LIMITS } from "../shared/protocol/limits.ts";
import type { ApiError, Snapshot } from "../shared/protocol/protocol.ts";
import { SyncReader, type SyncMessage } from "../shared/protocol/sync.ts";
import { TypedReader, type RoomShape } from "../shared/protocol/typed.ts";

// The SDK takes the global WebSocket as it loads.
Object.assign(globalThis, { WebSocket });
const { Client } = await import("colyseus.js");
type Room = Awaited<ReturnType<InstanceType<typeof Client>["consumeSeatReservation"]>>;

let addresses = 0;

/** A person at an address of their own, so that the rate limits can stay on. */
export class Visitor {
  private readonly address = `127.${1 + (++addresses >> 16)}.${(addresses >> 8) & 255}.${addresses & 255}`;

  constructor(
    readonly url: string,
    public token?: string,
  ) {}

  /** With a body, it posts. */
  async call(path: string, body?: object) {
    const headers = { "X-Forwarded-For": this.address, ...(this.token && { Authorization: `Bearer ${this.token}` }) };
    const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    const response = await fetch(`${this.url}/api${path}`, request);
    if (!response.ok) throw new Error(`${path} was refused: ${await response.text()}`);
    return response.json();
  }
}

export class Refused extends Error {
  constructor(readonly reason: ApiError) {
    super(reason.message);
  }
}

/** A page's socket, which reads no more of the state than it must, so that one process can hold thousands. */
export class MatchSocket {
  seq = 0;
  private quiet = 0;

  private constructor(
    private readonly room: Room,
    private readonly shape: RoomShape,
  ) {}

  /** `heard` is called for each later sync that has events. */
  static async open(visitor: Visitor, match: string, heard: () => void): Promise<MatchSocket> {
    const { reservation, shape } = await visitor.call(`/matches/${match}/join`, {});
    const room = await new Client(visitor.url).consumeSeatReservation(reservation);
    room.reconnection.enabled = false;
    const [socket, syncs] = [new MatchSocket(room, shape), new SyncReader()];
    await new Promise<void>((joined) =>
      room.onMessage("sync", (message: SyncMessage) => {
        const before = socket.seq;
        [socket.seq, socket.quiet] = [syncs.read(message).seq, 0];
        if (before > 0 && socket.seq > before) heard();
        joined();
      }),
    );
    return socket;
  }

  get prompt(): { id: string; due: boolean } | null {
    const [entry] = this.room.state.viewers.values();
    return entry.prompt ?? null;
  }

  get offers(): Offers {
    const [entry] = this.room.state.viewers.values();
    return readChunks(entry.prompt.offers) as Offers;
  }

  get finished(): boolean {
    return this.room.state.status === "finished";
  }

  snapshot(): Snapshot {
    return new TypedReader(this.shape).snapshot(this.room.state, this.seq);
  }

  async ask(request: object): Promise<void> {
    const { error } = await this.room.request("ask", request, { timeout: 60_000 });
    if (error) throw new Refused(error);
  }

  act(action: Path, promptId = this.prompt?.id): Promise<void> {
    return this.ask({ type: "action", promptId, action, id: randomUUID() });
  }

  /** Called once a second, it pings as a page does. */
  beat(): void {
    if (++this.quiet === LIMITS.quietSeconds) this.room.ping(() => (this.quiet = 0));
  }

  close(): void {
    this.room.connection.close();
  }
}
