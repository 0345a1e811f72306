import { Piscina } from "piscina";
import { must } from "../../shared/lists.ts";
import type { Path } from "../../shared/offers.ts";
import type { BotLevel, Seat } from "../../shared/play.ts";
import { seededRandom } from "../../shared/random.ts";
import type { Library } from "../engine/library.ts";
import { decide, isSearchable } from "./levels.ts";
import { DEFAULT_BUDGET, type Situation } from "./search.ts";

/** Just under a bot's usual pause, so that how long it thought does not show. */
const SEARCH_MS = 800;
/** A worker that has not answered by now is stopped. */
const GIVE_UP_MS = 4000;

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
export function work(library: Library, { game, rulesVersion, seed, until, ...position }: Task): Path | null {
  const situation = { ...position, game: must(library.find(game, rulesVersion)) };
  return decide(situation, "hard", seededRandom(seed), { ...DEFAULT_BUDGET, expired: () => Date.now() > until });
}

/** Makes bots' decisions. Searches run in a bounded pool of threads, so that they never hold up people. */
export class Thinker {
  private readonly pool: Piscina<Task, Path | null> | null;

  /** `filename` is a module whose default export calls `work`. With no threads, `hard` plays as `normal`. */
  constructor(filename: string, threads: number) {
    this.pool =
      threads > 0
        ? new Piscina({ filename, minThreads: 0, maxThreads: threads, maxQueue: 2 * threads, idleTimeout: 60_000 })
        : null;
    this.pool?.on("error", () => undefined);
  }

  /** When the pool is full, or a worker dies or hangs, the answer is the quick choice of `normal`. */
  async think(situation: Situation, level: BotLevel, seed: string): Promise<Path | null> {
    if (level === "hard" && this.pool && isSearchable(situation)) {
      const { game, ...position } = situation;
      const task = { ...position, game: game.id, rulesVersion: game.rulesVersion, seed, until: Date.now() + SEARCH_MS };
      const found = await this.pool.run(task, { signal: AbortSignal.timeout(GIVE_UP_MS) }).catch(() => null);
      if (found) return found;
    }
    return decide(situation, level === "hard" ? "normal" : level, seededRandom(seed));
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
