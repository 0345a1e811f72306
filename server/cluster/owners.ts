import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { must } from "../../shared/core/lists.ts";
import { LiveMatch, Moved } from "../match/live/live-match.ts";
import type { LiveMatches } from "../match/live/live-matches.ts";
import { isMatchId, noSuchMatch } from "../match/stored/reader.ts";
import { errorBody, Unavailable } from "../platform/errors.ts";
import { LEASE_MS, type Peer } from "./leases.ts";
import type { Membership } from "./membership.ts";
import type { PeerAnswer, PeerCall } from "./peers.ts";

const LONGEST_PAUSE_MS = 400;

/** Work on a live match. Its input and its result are JSON, since they may cross between processes. */
type Procedure<Input, Result> = (live: LiveMatch, input: Input, signal: AbortSignal) => Promise<Result>;

/** A procedure that runs wherever its match lives. */
export type AtOwner<Input, Result> = (id: string, input: Input, signal?: AbortSignal) => Promise<Result>;

/** Finds a match's one owner, or makes this process the owner, and runs procedures there. */
export class Owners {
  private readonly procedures = new Map<string, Procedure<never, unknown>>();
  private readonly opening = new Map<string, Promise<LiveMatch | Peer>>();
  private closing = false;

  /** With no `membership`, this is the only process. */
  constructor(
    private readonly matches: LiveMatches,
    private readonly membership: Membership | null,
    private readonly log: Logger,
  ) {}

  /** Whether a procedure may run twice: an owner can die between its commit and its answer. */
  get mayRepeat(): boolean {
    return this.membership !== null;
  }

  /** Every process defines the same procedures. A call follows a match that moves, for as long as a takeover can take. */
  define<Input, Result>(name: string, procedure: Procedure<Input, Result>): AtOwner<Input, Result> {
    this.procedures.set(name, procedure);
    return async (id, input, signal = new AbortController().signal) => {
      for (let [pause, waited] = [0, 0]; ; pause = Math.min(LONGEST_PAUSE_MS, pause + 50)) {
        try {
          const owner = await this.ownerOf(id);
          if (owner instanceof LiveMatch) return await procedure(owner, input, signal);
          return (await must(this.membership).call(owner, { procedure: name, match: id, input }, signal)) as Result;
        } catch (error) {
          if (!(error instanceof Moved) || waited > 1.5 * LEASE_MS || signal.aborted) throw error;
        }
        await sleep(pause);
        waited += pause;
      }
    };
  }

  /** Runs another process's call. This is the one place where an error becomes a value. */
  async answer({ procedure, match, input }: PeerCall, signal: AbortSignal): Promise<PeerAnswer> {
    try {
      await this.membership?.upToDate();
      const live = (await this.opening.get(match)) ?? this.matches.find(match);
      const run = this.procedures.get(procedure);
      if (!(live instanceof LiveMatch) || !run) throw new Moved();
      return { result: (await run(live, input as never, signal)) ?? null };
    } catch (error) {
      return error instanceof Moved ? { moved: true } : { error: errorBody(this.log, error) };
    }
  }

  isHere(id: string): boolean {
    return this.matches.find(id) !== undefined;
  }

  /** Whether any process has the match in memory. */
  async isLive(id: string): Promise<boolean> {
    return this.isHere(id) || this.opening.has(id) || Boolean(await this.membership?.otherOwner(id));
  }

  /** Those who ask at once share one look-up, and so one live match. */
  async ownerOf(id: string): Promise<LiveMatch | Peer> {
    if (!isMatchId(id)) throw noSuchMatch();
    await this.membership?.upToDate();
    this.checkOpen();
    const known = this.opening.get(id) ?? this.matches.find(id);
    if (known) return known;
    const opening = this.open(id).finally(() => this.opening.delete(id));
    this.opening.set(id, opening);
    return opening;
  }

  /** Rejects while matches cannot be reached. */
  async probe(): Promise<void> {
    this.checkOpen();
    await this.membership?.claim([]);
  }

  async close(): Promise<void> {
    this.closing = true;
    await Promise.allSettled(this.opening.values());
    await this.matches.close();
    await this.membership?.stop();
  }

  private checkOpen(): void {
    if (this.closing) throw new Unavailable("The server is restarting. Try again shortly.");
  }

  private async open(id: string): Promise<LiveMatch | Peer> {
    const { membership } = this;
    const [other] = (await membership?.claim([id])) ?? [];
    if (other) return other;
    const release = (): void => membership?.release(id);
    let live: LiveMatch | undefined;
    try {
      const loaded = (live = await this.matches.load(id, release));
      // Taking the next entry shuts out an earlier owner that is only frozen, or has only lost Redis.
      if (membership && live.match.state.status !== "finished")
        await live.change(() => loaded.commit({ change: { type: "claim" } }));
      return live;
    } catch (error) {
      if (live) live.close();
      else release();
      throw error;
    }
  }
}
