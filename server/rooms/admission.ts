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
  private readonly accounts = new Map<() => void, string>();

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
    if (account) this.accounts.set(cut, account.id);
    return () => {
      count(-1);
      this.accounts.delete(cut);
    };
  }

  /** Cuts the sockets of those accounts that `unwelcome` picks from the ones that are connected. */
  async dismiss(unwelcome: (ids: string[]) => Promise<string[]>): Promise<void> {
    if (this.accounts.size === 0) return;
    const gone = new Set(await unwelcome([...new Set(this.accounts.values())]));
    for (const [cut, id] of this.accounts) if (gone.has(id)) cut();
  }
}
