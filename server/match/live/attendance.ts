import type { Seat } from "../../../shared/core/play.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Contact } from "../model/absence.ts";
import type { Visitor } from "../model/people.ts";

/** Who is in touch with a match. It is not stored: after loading, everyone counts as just seen. */
export class Attendance implements Contact {
  private readonly sockets = new Map<Visitor, number>();
  private readonly seen = new Map<Visitor, number>();
  private readonly loadedAt: number;

  constructor(private readonly clock: Clock) {
    this.loadedAt = clock.now();
  }

  socketsOf(visitor: Visitor): number {
    return this.sockets.get(visitor) ?? 0;
  }

  count(visitor: Visitor, change: 1 | -1): void {
    this.sockets.set(visitor, this.socketsOf(visitor) + change);
    this.see(visitor);
  }

  see(visitor: Visitor): void {
    this.seen.set(visitor, this.clock.now());
  }

  /** When the visitor was last in touch, or 0 if not since loading. */
  lastSeen(visitor: Visitor): number {
    return this.socketsOf(visitor) > 0 ? this.clock.now() : (this.seen.get(visitor) ?? 0);
  }

  outOfTouch(visitor: Seat | "host", since: number = 0): boolean {
    const last = Math.max(this.seen.get(visitor) ?? this.loadedAt, since);
    return this.socketsOf(visitor) === 0 && this.clock.now() - last >= LIMITS.awayMs;
  }
}
