import type { Seat } from "../../../shared/core/play.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Contact } from "../model/absence.ts";
import type { Visitor } from "../model/people.ts";
import type { StoredMatch } from "../stored/reader.ts";
import type { LiveParts } from "./parts.ts";

/** A program that follows a match asks again within this time. */
const POLLING_MS = LIMITS.longPollMs + 5000;

type Seen = [Visitor, number][];

/** Who is in touch with a match. It is saved when the match leaves memory. */
export class Attendance implements Contact {
  private readonly sockets = new Map<Visitor, number>();
  private readonly seen: Map<Visitor, number>;
  /** Those whose last sign was a request, and not the closing of a socket. */
  private readonly polling = new Set<Visitor>();
  private readonly createdAt: number;
  private saved: string;

  constructor(
    private readonly parts: Pick<LiveParts, "clock" | "outages">,
    { match, seen }: StoredMatch,
  ) {
    this.saved = seen ?? "[]";
    this.seen = new Map(JSON.parse(this.saved) as Seen);
    this.createdAt = match.header.createdAt;
  }

  socketsOf(visitor: Visitor): number {
    return this.sockets.get(visitor) ?? 0;
  }

  count(visitor: Visitor, change: 1 | -1): void {
    this.sockets.set(visitor, this.socketsOf(visitor) + change);
    this.see(visitor);
    this.polling.delete(visitor);
  }

  see(visitor: Visitor): void {
    if (visitor === null) return;
    this.seen.set(visitor, this.parts.clock.now());
    this.polling.add(visitor);
  }

  /** When the visitor was last in touch, or 0 if never. */
  lastSeen(visitor: Visitor): number {
    return this.socketsOf(visitor) > 0 ? this.parts.clock.now() : (this.seen.get(visitor) ?? 0);
  }

  /** Whether the seat's holder would notice at once if the match began. */
  isAttending(seat: Seat): boolean {
    const polls = this.polling.has(seat) && this.parts.clock.now() - this.lastSeen(seat) < POLLING_MS;
    return this.socketsOf(seat) > 0 || polls;
  }

  /** Nobody could be in touch during an outage, and a kill saves nothing, so the count starts again after one. */
  outOfTouch(visitor: Seat | "host", since: number = 0): boolean {
    const { clock, outages } = this.parts;
    const last = Math.max(this.lastSeen(visitor), this.createdAt, since, outages.known.at(-1)?.[1] ?? 0);
    return clock.now() - last >= LIMITS.awayMs;
  }

  /** Calls `write` with the text to store, unless that is stored already. */
  async save(write: (seen: string) => Promise<void>): Promise<void> {
    const text = JSON.stringify([...this.seen] satisfies Seen);
    if (text !== this.saved) await write(text);
    this.saved = text;
  }
}
