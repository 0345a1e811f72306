import type { Viewer } from "../../shared/core/play.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { LiveMatch } from "../match/live/live-match.ts";
import { credentialsOf, identify, viewerOf } from "../match/model/people.ts";
import { checkUnsealed } from "../match/model/seal.ts";
import type { Caller } from "../platform/caller.ts";
import type { Clock } from "../platform/clock.ts";
import { credentialEnded, type CredentialWatch } from "../platform/credentials.ts";
import { Refusal } from "../platform/errors.ts";
import type { Metrics } from "../platform/metrics.ts";

/** Decides who may open a socket, and counts this process's sockets by address. */
export class Admission {
  private readonly byAddress = new Map<string, number>();

  constructor(
    private readonly limitsAddresses: boolean,
    private readonly metrics: Metrics,
    private readonly credentials: CredentialWatch,
    private readonly clock: Clock,
  ) {}

  /** Refuses the caller, or returns whose view they get. */
  check(live: LiveMatch, caller: Caller): Viewer {
    const { principal, address } = caller;
    if (this.credentials.haveEnded(credentialsOf(live, caller))) throw credentialEnded();
    const viewer = viewerOf(identify(live, principal));
    if (viewer === null) checkUnsealed(live.match.header, this.clock.now());
    const full = (what: string): Refusal =>
      new Refusal("rate_limited", `${what}, which is the limit.`, { retryAfter: 10 });
    const open = live.attendance.socketsOf(viewer);
    if (viewer === null && open >= LIMITS.spectatorsPerMatch) throw full(`This match has ${open} spectators`);
    if (viewer !== null && open >= LIMITS.socketsPerSeat) throw full(`This match has ${open} sockets on your seat`);
    if (this.limitsAddresses && (this.byAddress.get(address) ?? 0) >= LIMITS.socketsPerAddress)
      throw full(`Your address has ${LIMITS.socketsPerAddress} sockets open`);
    return viewer;
  }

  /** Counts a socket, and has it `cut` if its credential ends, until the function that is returned is called. */
  count(live: LiveMatch, caller: Caller, cut: () => void): () => void {
    const { address } = caller;
    const count = (change: number): void => {
      const open = (this.byAddress.get(address) ?? 0) + change;
      if (open > 0) this.byAddress.set(address, open);
      else this.byAddress.delete(address);
      this.metrics.sockets.inc(change);
    };
    count(1);
    const unwatch = this.credentials.watch(() => credentialsOf(live, caller), cut);
    return () => {
      count(-1);
      unwatch();
    };
  }
}
