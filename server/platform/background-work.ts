import { performance } from "node:perf_hooks";
import { setImmediate, setTimeout } from "node:timers/promises";

/** While someone else is playing, work that can wait gets a fifth of the main thread at most. */
const REST_PER_WORK = 4;
/** Even a server with no time to spare gives a slice this often. */
const LONGEST_REST_MS = 40;
/** How long someone counts as playing after a request. */
const PLAYING_MS = 3000;

interface Seen {
  who: string;
  at: number;
}

/** Shares out the main thread, a short slice at a time, among work that can wait. Those who ask take turns. */
export class BackgroundWork {
  private readonly waiting = new Map<string, (() => void)[]>();
  private serving = false;
  private latest: Seen = { who: "", at: -Infinity };
  /** The latest of those who are not `latest.who`. */
  private previous: Seen = this.latest;

  /** Notes a request that should not have to wait for anybody else's slices. */
  notePlay(who: string): void {
    if (who !== this.latest.who) this.previous = this.latest;
    this.latest = { who, at: performance.now() };
  }

  /** Resolves when `who` may do a few milliseconds' work. Rejects if the signal has been aborted by then. */
  async yield(who: string, signal?: AbortSignal): Promise<void> {
    await new Promise<void>((resolve) => {
      const queue = this.waiting.get(who);
      if (queue) queue.push(resolve);
      else this.waiting.set(who, [resolve]);
      if (!this.serving) void this.serve();
    });
    signal?.throwIfAborted();
  }

  /** Work often goes on after its slice, such as a commit, so all of the thread's work since the last one is counted. */
  private async serve(): Promise<void> {
    this.serving = true;
    await setImmediate();
    let worked = performance.eventLoopUtilization().active;
    // A map's iterator also reaches what is added meanwhile, so moving a queue to the end makes a round.
    for (const [who, queue] of this.waiting) {
      queue.shift()?.();
      this.waiting.delete(who);
      if (queue.length > 0) this.waiting.set(who, queue);
      await setImmediate();
      const { active } = performance.eventLoopUtilization();
      if (this.othersPlay(who)) await setTimeout(Math.min(LONGEST_REST_MS, REST_PER_WORK * (active - worked)));
      worked = active;
    }
    this.serving = false;
  }

  private othersPlay(who: string): boolean {
    const { at } = who === this.latest.who ? this.previous : this.latest;
    return performance.now() - at < PLAYING_MS;
  }
}
