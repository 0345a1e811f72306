import { setImmediate, setTimeout } from "node:timers/promises";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { BackgroundWork } from "./background-work.ts";
import type { Changes } from "./changes.ts";
import { pause, type Clock } from "./clock.ts";
import { JsonBytes } from "./json-bytes.ts";
import { hash } from "./tokens.ts";

/** An answer is kept this long after its last reader has gone, since a page asks again at once. */
const KEPT_MS = 10_000;
/** After building an answer, the feed rests one millisecond for so many bytes before it builds that one again. */
const BYTES_PER_MS = 200;
/** So many waiting requests are answered before other work gets a turn. */
const RELEASED_AT_ONCE = 32;
const VERSIONS_KNOWN = 16;

/** Something that requests can wait for. */
export interface Resource<Value extends object> {
  /** Requests with the same key share one answer. */
  key: string;
  /** It is built again after any of these has been published. */
  topics: string[];
  /** Set if it is one person's, and cheap. A request that does not wait then always gets it afresh. */
  personal?: true;
  /** `rest` is awaited between the steps of a long build. */
  build(rest: () => Promise<void>): Promise<Value>;
}

/** One version of a resource. */
export class Edition<Value> extends JsonBytes<Value & { version: string }> {
  readonly version: string;

  constructor(readonly value: Value) {
    const json = JSON.stringify(value);
    const version = hash(json).slice(0, 12);
    super(Buffer.from(`{"version":"${version}"${json === "{}" ? "" : ","}${json.slice(1)}`));
    this.version = version;
  }
}

/** A resource's latest edition, and the requests that wait for the next. */
class Entry<Value extends object> {
  private latest: Edition<Value> | null = null;
  private versions: string[] = [];
  private stale = true;
  private building: Promise<Edition<Value>> | null = null;
  /** The build that has not begun to read yet, so that it will see every change so far. */
  private queued: Promise<Edition<Value>> | null = null;
  private restUntil = 0;
  private readonly waiting = new Set<() => void>();

  constructor(
    private readonly resource: Resource<Value>,
    private readonly background: BackgroundWork,
  ) {}

  /** An edition that holds every change that has been published so far. */
  current(): Promise<Edition<Value>> {
    return this.stale || !this.building ? (this.queued ??= this.rebuild()) : this.building;
  }

  changed(): void {
    this.stale = true;
    // Those who wait get the failure when they ask for themselves.
    if (this.waiting.size > 0) this.current().catch(() => undefined);
  }

  doubtUnless(version: string): void {
    if (!this.versions.includes(version)) this.changed();
  }

  /** Calls `wake` when there is another edition, or none can be built. Returns how to stop waiting. */
  waitForNext(wake: () => void): () => void {
    this.waiting.add(wake);
    if (this.stale) this.changed();
    return () => void this.waiting.delete(wake);
  }

  isNewest(edition: Edition<Value>): boolean {
    return edition === this.latest;
  }

  /** The newest that has been built, even if more has changed since. */
  newest(): Promise<Edition<Value>> {
    return this.latest ? Promise.resolve(this.latest) : this.current();
  }

  private async rebuild(): Promise<Edition<Value>> {
    await this.building?.catch(() => undefined);
    const restMs = this.restUntil - performance.now();
    if (restMs >= 1) await setTimeout(restMs);
    await this.rest();
    this.queued = null;
    this.stale = false;
    return (this.building = this.build());
  }

  private async build(): Promise<Edition<Value>> {
    const before = this.latest;
    try {
      const edition = new Edition(await this.resource.build(this.rest));
      this.restUntil = performance.now() + edition.bytes.length / BYTES_PER_MS;
      this.versions = [...this.versions.slice(1 - VERSIONS_KNOWN), edition.version];
      return (this.latest = edition.version === before?.version ? before : edition);
    } catch (error) {
      this.latest = null;
      this.stale = true;
      throw error;
    } finally {
      if (this.latest !== before) void this.release();
    }
  }

  private async release(): Promise<void> {
    for (const [index, wake] of [...this.waiting].entries()) {
      if (index % RELEASED_AT_ONCE === 0) await setImmediate();
      wake();
    }
  }

  private readonly rest = (): Promise<void> =>
    this.background.yield(this.resource.personal ? "own pages" : this.resource.key);
}

interface Kept {
  entry: Entry<object>;
  readers: number;
  forget(): void;
  cancelForgetting?(): void;
}

/** Answers long polls. An answer is built and serialised once for each change, however many wait for it. */
export class Feed {
  private readonly kept = new Map<string, Kept>();

  constructor(
    private readonly changes: Changes,
    private readonly background: BackgroundWork,
    private readonly clock: Clock,
  ) {}

  /** With `after`, waits for a version other than that one, for as long as a long poll may. */
  async read<Value extends object>(
    resource: Resource<Value>,
    after: string | undefined,
    signal: AbortSignal,
  ): Promise<Edition<Value>> {
    if (after === undefined && resource.personal) return new Edition(await resource.build(() => Promise.resolve()));
    // The caller may have seen a later edition than ours, from another process or from a fresh read.
    if (after !== undefined) this.kept.get(resource.key)?.entry.doubtUnless(after);
    return this.until(resource, ({ version }) => version !== after, LIMITS.longPollMs, signal);
  }

  /** Gives the first edition that is wanted, or the latest once `waitMs` has passed. */
  async until<Value extends object>(
    resource: Resource<Value>,
    isWanted: (edition: Edition<Value>) => boolean,
    waitMs: number,
    signal: AbortSignal,
  ): Promise<Edition<Value>> {
    const kept = this.keep(resource);
    const entry = kept.entry as Entry<Value>;
    const end = this.clock.now() + waitMs;
    try {
      let edition = await entry.current();
      while (!isWanted(edition) && this.clock.now() < end) {
        if (entry.isNewest(edition)) await this.wait(entry, end, signal);
        signal.throwIfAborted();
        edition = await entry.newest();
      }
      return edition;
    } finally {
      if (--kept.readers === 0) kept.cancelForgetting = this.clock.after(KEPT_MS, () => kept.forget());
    }
  }

  private async wait(entry: Entry<object>, end: number, signal: AbortSignal): Promise<void> {
    const woken = new AbortController();
    const wake = (): void => woken.abort("woken");
    const stopWaiting = entry.waitForNext(wake);
    signal.addEventListener("abort", wake);
    if (!signal.aborted) await pause(this.clock, end - this.clock.now(), woken.signal);
    signal.removeEventListener("abort", wake);
    stopWaiting();
  }

  private keep(resource: Resource<object>): Kept {
    let kept = this.kept.get(resource.key);
    if (!kept) {
      const entry = new Entry(resource, this.background);
      const unwatch = this.changes.watch(resource.topics, () => entry.changed());
      const forget = (): void => {
        unwatch();
        this.kept.delete(resource.key);
      };
      this.kept.set(resource.key, (kept = { entry, readers: 0, forget }));
    }
    kept.cancelForgetting?.();
    kept.readers++;
    return kept;
  }
}
