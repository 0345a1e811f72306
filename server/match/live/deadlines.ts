import { DAY_MS, type Clock } from "../../platform/clock.ts";
import { report } from "../../platform/errors.ts";
import type { Store } from "../../store/store.ts";
import { nextDeadline } from "../model/clocks.ts";
import type { MatchQueue } from "./parts.ts";

const RETRY_MS = 1000;

/** Fires a live match's deadlines. Those of a stored match first bring it into memory: see cluster/upkeep.ts. */
export class Deadlines {
  private cancel: (() => void) | null = null;
  private setFor: number | null = null;

  constructor(
    private readonly live: MatchQueue,
    private readonly clock: Clock,
    private readonly store: Store,
  ) {
    this.reset();
  }

  reset(): void {
    this.set(this.live.closed ? null : (nextDeadline(this.live.match)?.at ?? null));
  }

  private set(at: number | null): void {
    if (at === this.setFor) return;
    this.cancel?.();
    this.setFor = at;
    if (at === null) return;
    // A timer overflows at about 24 days, so a far deadline is approached in steps.
    this.cancel = this.clock.after(Math.min(DAY_MS, Math.max(0, at - this.clock.now())), () => {
      this.setFor = null;
      this.live.change(() => this.fire()).catch((error: unknown) => this.retry(error));
    });
  }

  private async fire(): Promise<void> {
    const { live } = this;
    const deadline = nextDeadline(live.match);
    if (!deadline || deadline.at > this.clock.now()) return this.reset();
    if (deadline.change) return live.commit({ change: deadline.change });
    await this.store.delete(live.id);
    live.log.info("match expired without starting");
    live.close();
  }

  private retry(error: unknown): void {
    report(this.live.log, error, "a deadline failed");
    if (!this.live.closed) this.set(this.clock.now() + RETRY_MS);
  }
}
