import { setImmediate } from "node:timers/promises";

/** So many sockets are written to before other work gets a turn. */
const WRITES_AT_ONCE = 16;

/** Sends to a match's many spectators a few at a time, so that its players' answers do not wait for them all. */
export class Crowd {
  private readonly waiting = new Set<() => void>();

  /** Calls `write` soon, and once however often it is added meanwhile. */
  add(write: () => void): void {
    if (this.waiting.size === 0) void this.serve();
    this.waiting.add(write);
  }

  private async serve(): Promise<void> {
    do {
      await setImmediate();
      let count = 0;
      for (const write of this.waiting) {
        this.waiting.delete(write);
        write();
        if (++count === WRITES_AT_ONCE) break;
      }
    } while (this.waiting.size > 0);
  }
}
