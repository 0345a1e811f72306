import { nextDeadline } from "./clocks.ts";
import { Dropped, type Match, type Watcher } from "./match.ts";
import { Refusal } from "./refusal.ts";
import { stored } from "./services.ts";

const RETRY_MS = 1000;
/** `setTimeout` overflows at about 24 days. */
const LONGEST_WAIT_MS = 86_400_000;

/** Fires a loaded match's deadlines. Those of a stored match first bring it into memory: see upkeep.ts. */
export class Timekeeper implements Watcher {
  private timer: NodeJS.Timeout | undefined;
  private setFor: number | null = null;

  constructor(private readonly match: Match) {
    this.changed();
  }

  changed(): void {
    this.set(nextDeadline(this.match.course)?.at ?? null);
  }

  closed(): void {
    this.set(null);
  }

  private set(at: number | null): void {
    if (at === this.setFor) return;
    clearTimeout(this.timer);
    this.setFor = at;
    if (at !== null)
      this.timer = setTimeout(() => void this.fire(), Math.min(LONGEST_WAIT_MS, Math.max(0, at - Date.now())));
  }

  private async fire(): Promise<void> {
    const { match } = this;
    this.setFor = null;
    try {
      await match.inTurn(async () => {
        const deadline = nextDeadline(match.course);
        if (!deadline || deadline.at > Date.now()) return this.changed();
        if (deadline.change) return match.commit(deadline.change);
        await stored(match, match.services.store.delete(match.id));
        match.log.info("match expired without starting");
        match.close();
      });
    } catch (error) {
      if (error instanceof Dropped || match.closed) return;
      if (!(error instanceof Refusal)) match.log.error({ err: error }, "a deadline failed");
      this.set(Date.now() + RETRY_MS);
    }
  }
}
