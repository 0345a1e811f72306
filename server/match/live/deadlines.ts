import type { Seat } from "../../../shared/core/play.ts";
import { isByDays } from "../../../shared/protocol/clocks.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { RESIGN, TIMEOUT } from "../../engine/run.ts";
import { DAY_MS } from "../../platform/clock.ts";
import { report } from "../../platform/errors.ts";
import { nextDeadline } from "../model/clocks.ts";
import { mayBeNoShow } from "../model/result.ts";
import type { Change } from "../model/state.ts";
import type { Attendance } from "./attendance.ts";
import type { LiveParts, MatchQueue } from "./parts.ts";

const RETRY_MS = 1000;

/** Fires a live match's deadlines. Those of a stored match first bring it into memory: see cluster/upkeep.ts. */
export class Deadlines {
  private cancel: (() => void) | null = null;
  private setFor: number | null = null;

  constructor(
    private readonly live: MatchQueue,
    private readonly attendance: Attendance,
    private readonly parts: Pick<LiveParts, "clock" | "store" | "outages">,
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
    this.cancel = this.parts.clock.after(Math.min(DAY_MS, Math.max(0, at - this.parts.clock.now())), () => {
      this.setFor = null;
      this.live.change(() => this.fire()).catch((error: unknown) => this.retry(error));
    });
  }

  private async fire(): Promise<void> {
    const { live } = this;
    // An outage that nobody has noticed yet would move the deadline.
    await this.parts.outages.confirm(Math.min(this.parts.clock.now(), nextDeadline(live.match)?.at ?? 0));
    await live.heedOutages();
    const deadline = nextDeadline(live.match);
    if (!deadline || deadline.at > this.parts.clock.now()) return this.reset();
    if (deadline.change) return live.commit({ change: this.withUnseen(deadline.change) });
    await this.parts.store.delete(live.id);
    live.log.info("match expired without starting");
    live.close();
  }

  /** Someone whom the rules keep passing over may never have come. And if one never came, others may not have either. */
  private withUnseen(change: Change): Change {
    if (change.type !== "input" || change.seat === null) return change;
    const unseen = this.unseen();
    if (change.neverCame) return { ...change, unseen };
    const neverCame = change.action[0] === TIMEOUT && unseen.includes(change.seat);
    return neverCame ? { ...change, action: [RESIGN], neverCame, unseen } : change;
  }

  /** By days, nobody has to look in before their turn. After an outage, we may have forgotten that they did. */
  private unseen(): Seat[] {
    const { match } = this.live;
    const [, outageUntil = 0] = this.parts.outages.known.at(-1) ?? [];
    if (isByDays(match.header.clock) || outageUntil - LIMITS.reconnectMs > match.header.createdAt) return [];
    return match.seats.filter((seat) => mayBeNoShow(match, seat) && this.attendance.lastSeen(seat) === 0);
  }

  private retry(error: unknown): void {
    report(this.live.log, error, "a deadline failed");
    if (!this.live.closed) this.set(this.parts.clock.now() + RETRY_MS);
  }
}
