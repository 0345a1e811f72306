import type { Viewer } from "../../shared/core/play.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { LiveMatch } from "../match/live/live-match.ts";
import { identify, viewerOf } from "../match/model/people.ts";
import type { Caller } from "../platform/caller.ts";
import { Refusal } from "../platform/errors.ts";
import type { Metrics } from "../platform/metrics.ts";

/** Decides who may open a socket, and counts this process's sockets by address. */
export class Admission {
  private readonly byAddress = new Map<string, number>();
  /** How to cut each socket that came with a session or a personal token, and the id of that. */
  private readonly keys = new Map<() => void, string>();

  constructor(
    private readonly limitsAddresses: boolean,
    private readonly metrics: Metrics,
  ) {}

  /** Refuses the caller, or returns whose view they get. */
  check(live: LiveMatch, { principal, address }: Caller): Viewer {
    const viewer = viewerOf(identify(live, principal));
    const full = (what: string): Refusal =>
      new Refusal("rate_limited", `${what}, which is the limit.`, { retryAfter: 10 });
    const open = live.attendance.socketsOf(viewer);
    if (viewer === null && open >= LIMITS.spectatorsPerMatch) throw full(`This match has ${open} spectators`);
    if (viewer !== null && open >= LIMITS.socketsPerSeat) throw full(`This match has ${open} sockets on your seat`);
    if (this.limitsAddresses && (this.byAddress.get(address) ?? 0) >= LIMITS.socketsPerAddress)
      throw full(`Your address has ${LIMITS.socketsPerAddress} sockets open`);
    return viewer;
  }

  /** Counts a socket until the function that is returned is called. */
  count({ address, account }: Caller, cut: () => void): () => void {
    const count = (change: number): void => {
      const open = (this.byAddress.get(address) ?? 0) + change;
      if (open > 0) this.byAddress.set(address, open);
      else this.byAddress.delete(address);
      this.metrics.sockets.inc(change);
    };
    count(1);
    if (account) this.keys.set(cut, account.keyId);
    return () => {
      count(-1);
      this.keys.delete(cut);
    };
  }

  /** Cuts the sockets whose session or token is no longer among the `validKeys`. */
  async dismiss(validKeys: (ids: string[]) => Promise<string[]>): Promise<void> {
    if (this.keys.size === 0) return;
    const ended = new Set(this.keys.values());
    for (const id of await validKeys([...ended])) ended.delete(id);
    for (const [cut, id] of this.keys) if (ended.has(id)) cut();
  }
}
