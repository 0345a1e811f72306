import type { Logger } from "pino";
import { repeat, type Clock } from "../platform/clock.ts";
import type { BackgroundWork } from "../platform/background-work.ts";
import type { Store, Waking } from "../store/store.ts";
import type { Owners } from "./owners.ts";

const ROUND_MS = 1000;
const MATCHES_PER_PAGE = 200;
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
  async function wake(stopped: AbortSignal): Promise<void> {
    let page: Waking[] = [];
    do {
      await background.yield("upkeep", stopped);
      page = await store.dueToWake(clock.now(), MATCHES_PER_PAGE, page.at(-1));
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
