import { LIMITS } from "../../shared/protocol/limits.ts";
import type { Seat, Viewer } from "../../shared/core/play.ts";

export type Visitor = Viewer | "host";

/** Who is in touch with a match. It is not stored: after loading, everyone counts as just seen. */
export class Presence {
  private readonly sockets = new Map<Visitor, number>();
  private readonly seen = new Map<Visitor, number>();
  private readonly loadedAt = Date.now();

  socketsOf(visitor: Visitor): number {
    return this.sockets.get(visitor) ?? 0;
  }

  count(visitor: Visitor, change: 1 | -1): void {
    this.sockets.set(visitor, this.socketsOf(visitor) + change);
    this.see(visitor);
  }

  see(visitor: Visitor): void {
    this.seen.set(visitor, Date.now());
  }

  /** No socket and no request for a while, counted from `since` at the earliest. */
  outOfTouch(visitor: Seat | "host", since: number = 0): boolean {
    const last = Math.max(this.seen.get(visitor) ?? this.loadedAt, since);
    return this.socketsOf(visitor) === 0 && Date.now() - last >= LIMITS.awayMs;
  }
}
