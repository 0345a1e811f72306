import type { Postern } from "../../shared/client.ts";
import { LOCKED_OUT, longPollClient, refusedAs } from "./api.ts";

const RETRY_MS = 3000;
/** Requests keep this far apart, however fast a resource changes. */
const SPACING_MS = 100;

/** With `after`, it waits for a `version` other than that. */
export type Load<T> = (server: Postern, after?: string) => Promise<T>;

export interface Follower<T> {
  value(value: T): void;
  error(error: unknown): void;
}

const sleep = (ms: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Follows a resource by long polling until `stop` is aborted, the page is hidden, it is gone, the visitor is locked
 * out, or an answer has no `version` and so will not change.
 */
export async function follow<T>(
  load: Load<T>,
  follower: Follower<T>,
  stop: AbortSignal,
  evenHidden: boolean,
): Promise<void> {
  for (let after: string | undefined; !stop.aborted;) {
    const spacing = sleep(SPACING_MS);
    try {
      const value = await load(longPollClient(stop), after);
      if (!stop.aborted) follower.value(value);
      const { version } = (value ?? {}) as { version?: unknown };
      if (typeof version !== "string" || (document.hidden && !evenHidden)) return;
      after = version;
      await spacing;
    } catch (error) {
      // A poll that was cut off with its session is asked once more, since a stranger may see the same.
      const wasCutOff = after !== undefined && refusedAs(error, "unauthorized");
      after = undefined;
      if (wasCutOff || stop.aborted) continue;
      follower.error(error);
      if (refusedAs(error, "not_found", "conflict", ...LOCKED_OUT)) return;
      await sleep(RETRY_MS);
    }
  }
}
