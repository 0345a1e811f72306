import type { Logger } from "pino";
import { nth } from "../../shared/core/lists.ts";
import { Moved } from "../match/live/live-match.ts";
import type { LiveMatches } from "../match/live/live-matches.ts";
import { every, type Clock } from "../platform/clock.ts";
import { Refusal, Unavailable } from "../platform/errors.ts";
import { LEASE_MS, RENEW_MS, type Leases, type Peer } from "./leases.ts";
import { callPeer, type PeerAnswer, type PeerCall } from "./peers.ts";

const WATCH_MS = 500;

/** This process as one of several: it keeps the leases of its matches, and calls the owners of the others. */
export class Membership {
  private renewedAt: number;
  private renewing: Promise<void> | null = null;
  private failing = false;
  private readonly stopRenewing: () => void;
  private readonly releases = new Set<Promise<void>>();

  constructor(
    private readonly leases: Leases,
    private readonly matches: LiveMatches,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {
    this.renewedAt = clock.now();
    this.stopRenewing = every(clock, RENEW_MS, () => void this.renew());
  }

  get self(): Peer {
    return this.leases.self;
  }

  async stop(): Promise<void> {
    this.stopRenewing();
    await Promise.all(this.releases);
  }

  /** A process that has been frozen finds out what it still owns before it answers for anything. */
  async upToDate(): Promise<void> {
    if (!this.failing && this.clock.now() - this.renewedAt > LEASE_MS - RENEW_MS) await this.renew();
  }

  /** For each match, the other process that owns it, or null when this one now does. */
  async claim(ids: string[]): Promise<(Peer | null)[]> {
    const owners = await this.leases.take(ids).catch(() => {
      throw new Unavailable("The servers cannot reach Redis just now. Try again shortly.");
    });
    return owners.map((owner) => (owner === this.self ? null : owner));
  }

  /** Null unless another process is known to own the match. */
  async otherOwner(id: string): Promise<Peer | null> {
    const owner = await this.leases.owner(id).catch(() => null);
    return owner?.secret === this.self.secret ? null : owner;
  }

  release(id: string): void {
    const release = this.leases.release(id).finally(() => this.releases.delete(release));
    this.releases.add(release);
  }

  /** A long poll may rightly take long, so a frozen owner is noticed by its lease and not by a timeout. */
  async call(owner: Peer, call: PeerCall, signal: AbortSignal): Promise<unknown> {
    const giveUp = new AbortController();
    const stop = (): void => giveUp.abort("gone");
    const stopWatching = every(this.clock, WATCH_MS, () => {
      void this.otherOwner(call.match).then((now) => now?.secret === owner.secret || stop());
    });
    signal.addEventListener("abort", stop);
    const answer = await callPeer(owner, call, giveUp.signal).catch((): PeerAnswer => ({ moved: true }));
    signal.removeEventListener("abort", stop);
    stopWatching();
    if ("result" in answer) return answer.result;
    if ("moved" in answer) throw new Moved();
    const { code, message, ...more } = answer.error;
    throw new Refusal(code, message, more);
  }

  /** While Redis is away, matches in memory play on: the store's fence keeps each history single. */
  private renew(): Promise<void> {
    const renew = async (): Promise<void> => {
      const { ids } = this.matches;
      const began = this.clock.now();
      const owners = await this.claim(ids).catch(() => null);
      this.failing = owners === null;
      if (owners) this.renewedAt = began;
      for (const [index, owner] of owners?.entries() ?? []) {
        if (!owner) continue;
        this.log.warn({ match: nth(ids, index) }, "another process owns the match now, so this copy is dropped");
        this.matches.find(nth(ids, index))?.close();
      }
    };
    return (this.renewing ??= renew().finally(() => (this.renewing = null)));
  }
}
