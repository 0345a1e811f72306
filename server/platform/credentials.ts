import type { Logger } from "pino";
import { unique } from "../../shared/core/lists.ts";
import type { Changes } from "./changes.ts";
import { pause, type Clock } from "./clock.ts";
import { report, type Refusal } from "./errors.ts";
import { refuse } from "./refusals.ts";

/** With a credential's id after it, this topic says that it may have ended, or that its owner has changed. */
export const CREDENTIAL = "credential ";

const RETRY_MS = 1000;
/** An end is remembered for longer than a socket's reservation lasts. */
const REMEMBERED_MS = 60_000;
const IDS_PER_QUERY = 1000;

export function credentialEnded(): Refusal {
  return refuse("unauthorized", "credentialEnded");
}

interface Watcher {
  /** Asked at each sweep, since a seat's token gets a credential when a player claims the seat. */
  ids(): string[];
  onEnd(): void;
}

/** Checks the ids of sessions and personal tokens, and cuts off the sockets and long polls of those that end. */
export class CredentialWatch {
  private readonly watchers = new Set<Watcher>();
  private readonly ended = new Set<string>();
  /** Those that have been published and not yet looked at. Null stands for all. */
  private readonly doubts = new Set<string | null>();
  private sweeping: Promise<void> | null = null;

  constructor(
    private readonly validAmong: (ids: string[]) => Promise<string[]>,
    private readonly clock: Clock,
  ) {}

  async areValid(ids: string[]): Promise<boolean> {
    if (ids.length === 0) return true;
    const valid = await this.validAmong(ids);
    // A ban can be lifted.
    for (const id of valid) this.ended.delete(id);
    return ids.every((id) => valid.includes(id));
  }

  async check(ids: string[]): Promise<void> {
    if (!(await this.areValid(ids))) throw credentialEnded();
  }

  /** Whether a recent sweep found that one of these had ended, while it was being watched. */
  haveEnded(ids: string[]): boolean {
    return ids.some((id) => this.ended.has(id));
  }

  /** Calls `onEnd` once, when any of the credentials has ended. Returns how to stop watching. */
  watch(ids: Watcher["ids"], onEnd: Watcher["onEnd"] = () => undefined): () => void {
    const watcher = { ids, onEnd };
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }

  /** Looks at every credential that is being watched, or `only` at some. */
  async sweep(only?: string[]): Promise<void> {
    const watched = unique([...this.watchers].flatMap((watcher) => watcher.ids()));
    const doubtful = watched.filter((id) => only?.includes(id) ?? true);
    const gone = new Set(doubtful);
    for (let from = 0; from < doubtful.length; from += IDS_PER_QUERY)
      for (const id of await this.validAmong(doubtful.slice(from, from + IDS_PER_QUERY))) gone.delete(id);
    for (const id of gone) {
      this.ended.add(id);
      this.clock.after(REMEMBERED_MS, () => this.ended.delete(id));
    }
    for (const watcher of this.watchers) {
      if (!watcher.ids().some((id) => gone.has(id))) continue;
      this.watchers.delete(watcher);
      watcher.onEnd();
    }
  }

  /** Resolves once every credential that has been published so far has been looked at. */
  async settled(): Promise<void> {
    await this.sweeping;
  }

  /** Looks at a credential whenever it is published. Returns how to stop. */
  start(changes: Changes, log: Logger): () => void {
    const stop = new AbortController();
    changes.watchPrefix(CREDENTIAL, (id) => {
      this.doubts.add(id);
      this.sweeping ??= this.clearDoubts(log, stop.signal);
    });
    return () => stop.abort();
  }

  private async clearDoubts(log: Logger, stopped: AbortSignal): Promise<void> {
    // The rest of the commit's topics come first.
    await Promise.resolve();
    while (this.doubts.size > 0 && !stopped.aborted) {
      const doubts = [...this.doubts];
      this.doubts.clear();
      try {
        await this.sweep(doubts.every((id) => id !== null) ? doubts : undefined);
      } catch (error) {
        report(log, error, "could not check credentials");
        for (const id of doubts) this.doubts.add(id);
        await pause(this.clock, RETRY_MS, stopped);
      }
    }
    this.sweeping = null;
  }
}
