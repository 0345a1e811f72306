import { LIMITS } from "../../shared/protocol/limits.ts";
import { pause, type Clock } from "../platform/clock.ts";

const FRESH_MS = 1000;

/** Long polls on what other processes may change. All who wait for one key share one look at the store each second. */
export class Watcher<Value> {
  private readonly recent = new Map<string, Promise<Value>>();

  constructor(
    private readonly clock: Clock,
    private readonly read: (key: string) => Promise<Value>,
  ) {}

  /** Resolves with the first value that `isNews` accepts, or with the latest when the time is up. */
  async next(key: string, isNews: (value: Value) => boolean | Promise<boolean>, signal: AbortSignal): Promise<Value> {
    const until = this.clock.now() + LIMITS.longPollMs;
    for (;;) {
      const value = await this.shared(key);
      if ((await isNews(value)) || this.clock.now() >= until) return value;
      await pause(this.clock, FRESH_MS, signal);
      signal.throwIfAborted();
    }
  }

  /** Reads afresh, so that a caller sees what they have just changed. */
  now(key: string): Promise<Value> {
    const reading = this.read(key);
    this.recent.set(key, reading);
    this.clock.after(FRESH_MS, () => this.recent.get(key) === reading && this.recent.delete(key));
    return reading;
  }

  private shared(key: string): Promise<Value> {
    return this.recent.get(key) ?? this.now(key);
  }
}
