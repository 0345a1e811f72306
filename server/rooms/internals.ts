import type { Socket } from "node:net";
import { CloseCode, Protocol, SchemaSerializer, type Client, type Room } from "@colyseus/core";
import { $changes, type Schema } from "@colyseus/schema";
import type { WebSocket } from "ws";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { Crowd } from "./crowd.ts";

// Every use of a private member of Colyseus or ws. Their versions are pinned, so read this file before raising one.

/** With views, a state that outgrows the encoder's buffer decodes wrongly. This holds every seat's largest offers. */
export const BUFFER_BYTES = 4 * 1024 * 1024;

let buffers: { patch: Uint8Array; full: Uint8Array } | undefined;

/**
 * Gives all rooms the same two large buffers, where Colyseus would give each its own. That is safe because encoding
 * is synchronous and what is sent to a client with a view is a copy. A client without one is refused outright: it
 * would be handed a slice of the buffer, which by the time it is sent can hold another seat's secrets.
 */
export class SharedBufferSerializer extends SchemaSerializer<Schema> {
  override reset(state: Schema): void {
    buffers ??= { patch: new Uint8Array(BUFFER_BYTES), full: new Uint8Array(BUFFER_BYTES) };
    this.fullEncodeBuffer = buffers.full;
    super.reset(state);
    this.encoder.sharedBuffer = buffers.patch;
  }

  override getFullState(client?: Client): Uint8Array {
    if (!client?.view) throw new Error("A client has no view");
    this.needFullEncode = true;
    return super.getFullState(client);
  }
}

/**
 * Colyseus numbers a state's objects with one counter, so a gap in a client's numbers would count the changes in other
 * seats' secrets. This gives each viewer a series of their own among the odd numbers, and the public part the even.
 */
export class ReferenceIds {
  private readonly counts = new Map<number | null, number>();
  private lane: number | null = null;

  /** The state must have its encoder already. There is one lane for each viewer. */
  constructor(
    state: Schema,
    private readonly lanes: number,
  ) {
    const { root } = state[$changes] as unknown as { root: { nextUniqueId: number } };
    const first = root.nextUniqueId;
    Object.defineProperty(root, "nextUniqueId", {
      get: () => 2 * first + this.next(),
      set: () => this.counts.set(this.lane, (this.counts.get(this.lane) ?? 0) + 1),
    });
  }

  /** Numbers the objects that `write` makes in one viewer's series. */
  within<T>(lane: number, write: () => T): T {
    if (lane >= this.lanes) throw new RangeError("A room has too many viewers");
    this.lane = lane;
    try {
      return write();
    } finally {
      this.lane = null;
    }
  }

  private next(): number {
    const count = this.counts.get(this.lane) ?? 0;
    return this.lane === null ? 2 * count : 2 * (count * this.lanes + this.lane) + 1;
  }
}

/** Colyseus reads a frame's header outside any `try`, so a cut-off frame would end the process. */
export function survivePoorFrames(room: Room): void {
  const reader = room as unknown as { _onMessage(client: Client, frame: unknown): void };
  const receive = reader._onMessage.bind(room);
  reader._onMessage = (client, frame) => {
    try {
      receive(client, frame);
    } catch {
      client.leave(CloseCode.WITH_ERROR);
    }
  };
}

/** One client's connection, below Colyseus. */
export class Connection {
  private readonly socket: WebSocket;
  private readonly stream: Socket;
  private bytesRead = 0;
  private silentBeats = 0;

  /**
   * Filters what Colyseus sends. It sends everyone an empty patch when only another seat's entry changed, which would
   * betray a secret action. And it queues without end for a client that has stopped reading.
   * A patch, its sync and an answer leave in one write, which costs the kernel as much as one of them would.
   * One of a `crowd` waits its turn for that write.
   */
  constructor(client: Client, crowd?: Crowd) {
    this.socket = client.ref as WebSocket;
    this.stream = (client.ref as unknown as { _socket: Socket })._socket;
    const send = client.raw.bind(client);
    const unsent: Parameters<Client["raw"]>[] = [];
    const write = (): void => {
      const messages = unsent.splice(0);
      if (this.socket.bufferedAmount > LIMITS.unsentBytes) return this.cut();
      this.stream.cork();
      for (const message of messages) send(...message);
      this.stream.uncork();
    };
    client.raw = (data, options, done) => {
      if (data.length === 1 && data[0] === Protocol.ROOM_STATE_PATCH) return;
      if (unsent.push([data, options, done]) > 1) return;
      if (crowd) crowd.add(write);
      else process.nextTick(write);
    };
    // What was sent before a close must not come after it.
    const leave = client.leave.bind(client);
    client.leave = (code, reason) => {
      write();
      leave(code, reason);
    };
  }

  /** Finds an other end that has gone without a word: pings on the second silent beat, and cuts on the fourth. */
  beat(): void {
    this.silentBeats = this.stream.bytesRead > this.bytesRead ? 1 : this.silentBeats + 1;
    this.bytesRead = this.stream.bytesRead;
    if (this.silentBeats === 2) this.socket.ping();
    if (this.silentBeats === 4) this.cut();
  }

  cut(): void {
    this.socket.terminate();
  }
}
