import type { Socket } from "node:net";
import { Protocol, type Client } from "@colyseus/core";
import type { WebSocket } from "ws";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { Refusal } from "../matches/refusal.ts";
import type { Services } from "../matches/services.ts";

/** Counts this process's sockets by address. */
export class SocketCounts {
  private readonly byAddress = new Map<string, number>();

  constructor(private readonly services: Services) {}

  check(address: string): void {
    if (this.services.rates.enabled && (this.byAddress.get(address) ?? 0) >= LIMITS.socketsPerAddress) {
      const message = `Your address has ${LIMITS.socketsPerAddress} sockets open, which is the limit.`;
      throw new Refusal("rate_limited", message, { retryAfter: 10 });
    }
  }

  count(address: string, change: 1 | -1): void {
    const open = (this.byAddress.get(address) ?? 0) + change;
    if (open > 0) this.byAddress.set(address, open);
    else this.byAddress.delete(address);
    this.services.metrics.sockets.inc(change);
  }
}

/** ws has no public way to its stream. */
type Link = WebSocket & { _socket: Socket };

/** Finds a socket whose other end has gone without a word. One that is in use needs no ping. */
export class Pulse {
  private read = 0;
  private silent = 0;

  constructor(private readonly client: Client) {}

  /** Pings on the second silent beat, and cuts the socket on the fourth. */
  beat(): void {
    const socket = this.client.ref as Link;
    this.silent = socket._socket.bytesRead > this.read ? 1 : this.silent + 1;
    this.read = socket._socket.bytesRead;
    if (this.silent === 2) socket.ping();
    if (this.silent === 4) socket.terminate();
  }
}

export function cut(client: Client): void {
  (client.ref as WebSocket).terminate();
}

/**
 * Filters what Colyseus sends to a client. It sends everyone an empty patch when only another seat's entry changed,
 * which would betray a secret action. And it queues without end for a client that has stopped reading.
 * A patch, its sync and an answer leave in one write, which costs the kernel as much as one of them would.
 */
export function guardOutput(client: Client): void {
  const socket = client.ref as Link;
  const send = client.raw.bind(client);
  const stream = socket._socket;
  const flush = (): void => stream.uncork();
  client.raw = (data, options, done) => {
    if (data.length === 1 && data[0] === Protocol.ROOM_STATE_PATCH) return;
    if (stream.writableCorked === 0) {
      if (socket.bufferedAmount > LIMITS.unsentBytes) return cut(client);
      stream.cork();
      process.nextTick(flush);
    }
    send(data, options, done);
  };
}
