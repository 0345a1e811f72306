import { setTimeout as sleep } from "node:timers/promises";
import type { Gateway, Services } from "./services.ts";

const ROUND_MS = 1000;
const DELETES_PER_ROUND = 20;

/**
 * Once a second, loads the stored matches that have a deadline or a bot's turn, and deletes finished ones older than
 * `keepMs`. Every process does this; a match has one owner, so it still acts once. Returns how to stop it.
 */
export function startUpkeep({ store, log }: Services, gateway: Gateway, keepMs: number | null): () => Promise<void> {
  const stop = new AbortController();

  async function round(): Promise<void> {
    for (const id of await store.dueToWake(Date.now())) {
      if (stop.signal.aborted) return;
      await gateway.wake(id).catch((error: Error) => log.warn({ match: id, reason: error.message }, "could not wake"));
    }
    if (keepMs === null) return;
    for (const id of await store.finishedBefore(Date.now() - keepMs, DELETES_PER_ROUND)) await store.delete(id);
  }

  async function keepUp(): Promise<void> {
    while (!stop.signal.aborted) {
      await round().catch((error: Error) => log.warn({ reason: error.message }, "upkeep could not reach the store"));
      await sleep(ROUND_MS, undefined, { signal: stop.signal }).catch(() => undefined);
    }
  }

  const running = keepUp();
  return async () => {
    stop.abort();
    await running;
  };
}
