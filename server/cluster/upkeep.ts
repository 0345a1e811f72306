import type { Logger } from "pino";
import { repeat, type Clock } from "../platform/clock.ts";
import type { BackgroundWork } from "../platform/background-work.ts";
import type { Store, Waking } from "../store/store.ts";
import { OUTAGE } from "../store/uptime.ts";
import type { Owners } from "./owners.ts";

const ROUND_MS = 1000;
const MATCHES_PER_PAGE = 200;
/** After an outage, matches that are due this soon are loaded, so that lists show the deadlines that they now have. */
const SOON_MS = 2 * 3_600_000;
const DELETES_PER_ROUND = 20;

interface UpkeepParts {
  store: Store;
  owners: Owners;
  background: BackgroundWork;
  clock: Clock;
  log: Logger;
}

/**
 * Once a second, in spare time, loads the stored matches that have a deadline or a bot's turn, and deletes finished
 * ones older than `keepMs`. Every process does this; a match has one owner, so it still acts once. Returns how to stop.
 */
export function startUpkeep(
  { store, owners, background, clock, log }: UpkeepParts,
  keepMs: number | null,
): () => Promise<void> {
  let hadOutage = true;
  store.changes.watch([OUTAGE], () => (hadOutage = true));

  async function wake(stopped: AbortSignal): Promise<void> {
    const aheadMs = hadOutage ? SOON_MS : 0;
    hadOutage = false;
    let page: Waking[] = [];
    do {
      await background.yield("upkeep", stopped);
      page = await store.dueToWake(clock.now() + aheadMs, MATCHES_PER_PAGE, page.at(-1));
      for (const { id } of page.filter((due) => !owners.isHere(due.id))) {
        await background.yield("upkeep", stopped);
        await owners
          .ownerOf(id)
          .catch((error: Error) => log.warn({ match: id, reason: error.message }, "could not wake"));
      }
    } while (page.length === MATCHES_PER_PAGE);
  }

  async function deleteOld(stopped: AbortSignal): Promise<void> {
    for (const id of keepMs === null ? [] : await store.finishedBefore(clock.now() - keepMs, DELETES_PER_ROUND)) {
      await background.yield("upkeep", stopped);
      await store.delete(id);
    }
  }

  return repeat(clock, ROUND_MS, async (stopped) => {
    try {
      await wake(stopped);
      await deleteOld(stopped);
    } catch (error) {
      if (!stopped.aborted) log.warn({ reason: (error as Error).message }, "upkeep could not reach the store");
    }
  });
}
