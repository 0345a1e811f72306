import pLimit, { type LimitFunction } from "p-limit";

/** A queue for each key. At most so many tasks with one key run at once. */
export class Lanes {
  private readonly lanes = new Map<string, { limit: LimitFunction; tasks: number }>();

  constructor(private readonly atOnce: number) {}

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const lane = this.lanes.get(key) ?? { limit: pLimit(this.atOnce), tasks: 0 };
    this.lanes.set(key, lane);
    lane.tasks++;
    try {
      return await lane.limit(task);
    } finally {
      if (--lane.tasks === 0) this.lanes.delete(key);
    }
  }
}
