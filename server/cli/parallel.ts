import { Piscina } from "piscina";
import { range } from "../../shared/core/lists.ts";
import type { Seat } from "../../shared/core/play.ts";
import type { StudiedMatch } from "../bots/balance.ts";
import type { ExternalBot } from "./external-bot.ts";
import playMatch, { type Job } from "./match-worker.ts";

/** Keeps a thread from idling while its last result travels. */
const TASKS_PER_THREAD = 2;

/** The results in the order of the matches, whichever thread played each and whenever it ended. */
export async function playAll(
  job: Job,
  threads: number,
  externals: ReadonlyMap<Seat, ExternalBot>,
  onProgress: (done: number) => void,
): Promise<StudiedMatch[]> {
  const { matches } = job.simulation;
  // A external may remember things, so it plays its matches one after another.
  const size = externals.size > 0 ? 1 : Math.min(threads, matches);
  const filename = new URL("match-worker.js", import.meta.url).href;
  const pool =
    size > 1
      ? new Piscina<Job & { index: number }, StudiedMatch>({ filename, minThreads: size, maxThreads: size })
      : null;
  const results: StudiedMatch[] = [];
  let [begun, done] = [0, 0];
  const lane = async (): Promise<void> => {
    while (begun < matches) {
      const task = { ...job, index: begun++ };
      results[task.index] = await (pool ? pool.run(task) : playMatch(task, externals));
      onProgress(++done);
    }
  };
  try {
    await Promise.all(range(pool ? size * TASKS_PER_THREAD : 1).map(lane));
    return results;
  } finally {
    await pool?.destroy();
  }
}
