import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { must } from "../../shared/core/lists.ts";
import type { Path } from "../../shared/core/offers.ts";
import type { BotLevel, Seat } from "../../shared/core/play.ts";
import { seededRandom } from "../../shared/core/random.ts";
import type { GameRegistry } from "../engine/registry.ts";
import { Lanes } from "../platform/lanes.ts";
import { Threads } from "../platform/threads.ts";
import { decide, isSearchable } from "./levels.ts";
import { QuickChoices } from "./quick.ts";
import { DEFAULT_BUDGET, type Situation } from "./search.ts";

/** Just under a bot's usual pause, so that how long it thought does not show. */
const SEARCH_MS = 800;
/** A worker that has not answered by now is stopped. */
const GIVE_UP_MS = 4000;
const WAITING_PER_THREAD = 2;
/** Other work looks this often for an idle thread, and joins the queue after so many looks, so that it cannot starve. */
const SPARE = { everyMs: 25, looks: 80, giveUpMs: 60_000 };

/** Work of the lowest rank waits until other spare work has paused this long, which is more than between its parts. */
const IDLE_MS = 250;

/** All that a worker is given: an imagined world, and a seed that has nothing to do with the match's dice. */
export interface Task {
  game: string;
  rulesVersion: number;
  world: unknown;
  seat: Seat;
  seats: number;
  seed: string;
  until: number;
}

/** Runs in a worker. */
export function work(library: GameRegistry, { game, rulesVersion, seed, until, ...position }: Task): Path | null {
  const situation = { ...position, game: must(library.find(game, rulesVersion)) };
  return decide(situation, "hard", seededRandom(seed), { ...DEFAULT_BUDGET, expired: () => Date.now() > until });
}

/** Makes bots' decisions. Searches run in a bounded pool of threads, so that they never hold up people. */
export class Thinker {
  private readonly threads: Threads;
  /** Null with no threads, when the main thread makes these choices and nothing is searched. */
  readonly quick: QuickChoices | null;
  private readonly oneAtATime = pLimit(1);
  private readonly lastInLine = pLimit(1);
  /** The calls of `inSpareTime` that have not ended, and when the latest did. */
  private readonly spareWork = { calls: 0, endedAt: -Infinity };
  private readonly askers = new Lanes(1);

  /** `filename` is a module whose default export calls `work`. With no threads, `hard` plays as `normal`. */
  constructor(filename: string, threads: number) {
    this.threads = new Threads(filename, Math.max(1, threads));
    // A search takes most of a second, so quick choices have a thread of their own.
    this.quick = threads > 0 ? new QuickChoices(new Threads(filename, 1, { urgent: true })) : null;
  }

  /** When the pool is full, or a worker dies or hangs, the answer is the quick choice of `normal`. */
  async think(situation: Situation, level: BotLevel, seed: string): Promise<Path | null> {
    if (level === "hard" && isSearchable(situation)) {
      const { game, ...position } = situation;
      const task = { ...position, game: game.id, rulesVersion: game.rulesVersion, seed, until: Date.now() + SEARCH_MS };
      const found = await this.search(task);
      if (found) return found;
    }
    return decide(situation, level === "hard" ? "normal" : level, seededRandom(seed));
  }

  /** Runs another export of the module, behind the bots. All such work together takes one thread at most. */
  async inSpareTime<Result>(name: string, task: unknown, signal: AbortSignal): Promise<Result> {
    this.spareWork.calls++;
    try {
      return await this.behindBots<Result>(name, task, signal);
    } finally {
      this.spareWork.calls--;
      this.spareWork.endedAt = performance.now();
    }
  }

  /** As `inSpareTime`, but behind that work too. It waits for as long as bots or such work keep the threads busy. */
  whenIdle<Result>(name: string, task: unknown, signal: AbortSignal): Promise<Result> {
    const { spareWork, threads } = this;
    const isBusy = (): boolean =>
      threads.load >= 1 || spareWork.calls > 0 || performance.now() - spareWork.endedAt < IDLE_MS;
    return this.lastInLine(async () => {
      while (isBusy()) await sleep(SPARE.everyMs, undefined, { signal });
      return this.behindBots<Result>(name, task, signal);
    });
  }

  /** As `inSpareTime`, for work that anyone can ask for. Each asker has one place in the queue at most. */
  inSpareTimeFor<Result>(asker: string, name: string, task: unknown, signal: AbortSignal): Promise<Result> {
    return this.askers.run(asker, () => this.inSpareTime<Result>(name, task, signal));
  }

  async close(): Promise<void> {
    await Promise.all([this.threads.close(), this.quick?.close()]);
  }

  private behindBots<Result>(name: string, task: unknown, signal: AbortSignal): Promise<Result> {
    return this.oneAtATime(async () => {
      for (let looks = 0; looks < SPARE.looks && !signal.aborted && this.threads.load >= 1; looks++)
        await sleep(SPARE.everyMs);
      signal.throwIfAborted();
      return this.threads.run<Result>(name, task, () => AbortSignal.timeout(SPARE.giveUpMs));
    });
  }

  /** Null when there is no room for the task, or its worker fails. */
  private async search(task: Task): Promise<Path | null> {
    if (!this.quick || this.threads.load > WAITING_PER_THREAD) return null;
    return this.threads.run<Path | null>("default", task, () => AbortSignal.timeout(GIVE_UP_MS)).catch(() => null);
  }
}
