import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import type { Logger } from "pino";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { nth } from "../../shared/core/lists.ts";
import { Refusal } from "../matches/refusal.ts";
import { LEASE_MS, RENEW_MS, type Leases, type Peer } from "./leases.ts";
import type { Errand, LocalRooms } from "./local.ts";
import type { Reply } from "./room.ts";

const WATCH_MS = 500;

const channelOf = ({ id }: Peer): string => `postern:process:${id}`;

/** This process among others: it keeps its leases, and passes errands and sockets to the owners of other matches. */
export class Cluster {
  private renewedAt = Date.now();
  private renewing: Promise<void> | null = null;
  private failing = false;
  private timer: NodeJS.Timeout | undefined;
  private readonly releases = new Set<Promise<void>>();

  constructor(
    private readonly leases: Leases,
    private readonly local: LocalRooms,
    private readonly log: Logger,
  ) {}

  async start(): Promise<void> {
    await subscribeIPC(matchMaker.presence, channelOf(this.leases.self), async (id, [errand]) => {
      await this.upToDate();
      return this.local.run(id, errand as Errand);
    });
    this.timer = setInterval(() => void this.renew(), RENEW_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all(this.releases);
  }

  /** A process that has been frozen finds out what it still owns before it answers for anything. */
  async upToDate(): Promise<void> {
    if (!this.failing && Date.now() - this.renewedAt > LEASE_MS - RENEW_MS) await this.renew();
  }

  async probe(): Promise<void> {
    await this.leases.take([]).catch(() => Promise.reject(new Error("Redis cannot be reached")));
  }

  /** The other process that owns a match, or null when this one now does. */
  async claim(id: string): Promise<Peer | null> {
    const owners = await this.leases.take([id]).catch(() => {
      throw new Refusal("unavailable", "The servers cannot reach each other just now. Try again shortly.", {
        retryAfter: 1,
      });
    });
    const owner = nth(owners, 0);
    return owner === this.leases.self ? null : owner;
  }

  release(id: string): void {
    const release = this.leases.release(id).finally(() => this.releases.delete(release));
    this.releases.add(release);
  }

  /** A long poll may rightly take long, so an owner's death is noticed by its lease and not by a timeout. */
  async send(owner: Peer, id: string, errand: Errand): Promise<Reply> {
    let answered = false;
    const deserted = async (): Promise<Reply> => {
      do await sleep(WATCH_MS);
      while (!answered && (await this.leases.owner(id).catch(() => null))?.id === owner.id);
      return { dropped: true };
    };
    const reply = requestFromIPC<Reply>(
      matchMaker.presence,
      channelOf(owner),
      id,
      [errand],
      LIMITS.longPollMs + 2 * LEASE_MS,
    );
    return Promise.race([reply.catch((): Reply => ({ dropped: true })), deserted()]).finally(() => (answered = true));
  }

  /** Joins a socket to its match's owner, so that a proxy needs no sticky sessions. */
  async relay(id: string, request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    socket.on("error", () => socket.destroy());
    const owner = await this.leases.owner(id).catch(() => null);
    if (!owner || owner.id === this.leases.self.id || socket.destroyed) return void socket.destroy();
    const onward = connect({ host: owner.host, port: owner.port, noDelay: true });
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    onward.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`, "latin1");
    onward.write(head);
    onward.on("error", () => socket.destroy()).on("close", () => socket.end());
    socket.on("close", () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  }

  /** While Redis is away, matches in memory play on: the store's fence keeps each history single. */
  private renew(): Promise<void> {
    const renew = async (): Promise<void> => {
      const { ids } = this.local;
      const began = Date.now();
      const owners = await this.leases.take(ids).catch(() => null);
      this.failing = owners === null;
      if (owners) this.renewedAt = began;
      for (const [index, owner] of owners?.entries() ?? []) {
        if (owner === this.leases.self) continue;
        this.log.warn({ match: nth(ids, index) }, "another process owns the match now, so this copy is dropped");
        this.local.match(nth(ids, index))?.close();
      }
    };
    return (this.renewing ??= renew().finally(() => (this.renewing = null)));
  }
}
