import type { Logger } from "pino";
import { unique } from "../../shared/core/lists.ts";
import { repeat, type Clock } from "./clock.ts";
import { Refusal, report } from "./errors.ts";

/** How soon this process finds out about a credential that another has ended. */
const SWEEP_MS = 3000;
/** An end is remembered for longer than a socket's reservation lasts. */
const REMEMBERED_MS = 60_000;
const IDS_PER_QUERY = 1000;

export function credentialEnded(): Refusal {
  return new Refusal("unauthorized", "The session or personal token behind this request has ended. Sign in again.");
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

  /** Returns how to stop. */
  start(log: Logger): () => Promise<void> {
    return repeat(this.clock, SWEEP_MS, () =>
      this.sweep().catch((error: unknown) => report(log, error, "could not check credentials")),
    );
  }
}
