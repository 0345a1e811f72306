import pLimit, { type LimitFunction } from "p-limit";
import { Piscina } from "piscina";

/** Worker threads that run the exports of one module. They start when needed, and stop when idle. */
export class Threads {
  private readonly pool: Piscina;
  // Piscina's own queue stalls when its last worker dies, so it is never given more tasks than it has threads.
  private readonly limit: LimitFunction;
  private closed = false;

  /** The module reads `urgent` from its `workerData`. */
  constructor(filename: string, count: number, workerData: { urgent: boolean } = { urgent: false }) {
    this.pool = new Piscina({ filename, workerData, minThreads: 0, maxThreads: count, idleTimeout: 60_000 });
    this.pool.on("error", () => undefined);
    this.limit = pLimit(count);
  }

  /** Tasks under way and waiting, for each thread. */
  get load(): number {
    return (this.limit.activeCount + this.limit.pendingCount) / this.limit.concurrency;
  }

  /** `signal` is asked for when the task's turn comes. Aborting it stops the worker. */
  run<Result>(name: string, task: unknown, signal: () => AbortSignal): Promise<Result> {
    return this.limit(async () => {
      const stop = signal();
      stop.throwIfAborted();
      if (this.closed) throw new Error("the threads have been stopped");
      try {
        return (await this.pool.run(task, { name, signal: stop })) as Result;
      } catch (error) {
        stop.throwIfAborted();
        throw error;
      }
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool.destroy();
  }
}
