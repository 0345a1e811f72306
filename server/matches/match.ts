import type { Logger } from "pino";
import type { Viewer } from "../../shared/core/play.ts";
import type { Pointed } from "../../shared/protocol/protocol.ts";
import type { Report } from "../engine/effects.ts";
import { Fenced, type Standing } from "../store/commits.ts";
import type { Course } from "./course.ts";
import type { Change } from "./ledger.ts";
import { Presence } from "./presence.ts";
import { noSuchMatch, Refusal } from "./refusal.ts";
import { changesIn, courseFrom, entryOf, ledgerIn, snapshotRowOf, standingOf } from "./rows.ts";
import { stored, storeFailure, type Services } from "./services.ts";

export const ENTRIES_PER_SNAPSHOT = 32;

/** This copy of the match is no longer the live one. The caller should look the match up again. */
export class Dropped extends Error {}

export interface Watcher {
  /** Called inside the queue, straight after a commit. */
  changed?(told: Report[]): void;
  pointed?(pointed: Pointed): void;
  closed?(): void;
}

/** A match in memory: one queue, through which every change is saved before anyone can see it. */
export class Match {
  readonly presence = new Presence();
  readonly watchers = new Set<Watcher>();
  closed = false;
  private queue: Promise<unknown> = Promise.resolve();
  private standing: Standing;

  private constructor(
    readonly services: Services,
    readonly course: Course,
    readonly log: Logger,
    private readonly done: Set<string>,
  ) {
    this.standing = standingOf(course, 0);
    services.metrics.matches.inc();
  }

  static async load(services: Services, id: string): Promise<Match> {
    const { store, library } = services;
    const log = services.log.child({ match: id });
    const row = await stored({ log }, store.match(id));
    if (!row) throw noSuchMatch();
    const ledger = ledgerIn(await stored({ log }, store.snapshot(id)));
    const entries = await stored({ log }, store.entries(id, ledger?.n));
    const done = await stored({ log }, store.onceKeys(id));
    let course: Course;
    try {
      course = courseFrom(library, row.header, ledger, entries);
    } catch (error) {
      // A JSON error quotes the text around the fault, which may be a secret.
      log.error(
        { reason: error instanceof SyntaxError ? "unreadable JSON" : (error as Error).message },
        "match set aside",
      );
      await stored({ log }, store.markDamaged(id, true));
      throw new Refusal(
        "damaged",
        "This match's saved data cannot be read. It is kept as it is for the host to look at.",
      );
    }
    if (row.damaged) await stored({ log }, store.markDamaged(id, false));
    return new Match(services, course, log, new Set(done));
  }

  get id(): string {
    return this.course.header.id;
  }

  /** Runs a job when those before it are done. Only such a job may read the course, which is ahead during a commit. */
  inTurn<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.queue.then(() => {
      if (this.closed) throw new Dropped();
      return job();
    });
    this.queue = result.catch(() => undefined);
    return result;
  }

  identify(tokenHash: string | null): Viewer | "host" {
    if (tokenHash === null) return null;
    if (tokenHash === this.course.header.hostHash) return "host";
    const seat = this.course.ledger.chairs.findIndex((chair) => chair.tokenHash === tokenHash);
    if (seat < 0) throw new Refusal("unauthorized", "That token holds no seat in this match.");
    return seat;
  }

  /** Whether a change with this key has been committed. */
  hasDone(once: string | null): boolean {
    return once !== null && this.done.has(once);
  }

  /** Applies, saves and then tells. Call it inside the queue. If it rejects, nothing has changed in this copy. */
  async commit(change: Change, once: string | null = null): Promise<void> {
    const { course, services } = this;
    const before = course.ledger;
    const time = Date.now();
    const told = course.advance(change, time);
    const { n, status } = course.ledger;
    const standing = standingOf(course, this.standing.finished_at ?? time);
    const stopTimer = services.metrics.commitSeconds.startTimer();
    try {
      await services.store.append({
        entry: entryOf(course, change, told, time, once),
        standing: changesIn(standing, this.standing),
        snapshot: n % ENTRIES_PER_SNAPSHOT === 0 || status !== before.status ? snapshotRowOf(course) : undefined,
      });
    } catch (error) {
      course.restore(before);
      if (!(error instanceof Fenced)) throw storeFailure(this.log, error);
      this.log.warn("another writer got there first, so this copy is dropped");
      this.close();
      throw new Dropped();
    }
    stopTimer();
    this.standing = standing;
    if (once !== null) this.done.add(once);
    if (status !== before.status) this.log.info({ status }, status === "finished" ? "match finished" : "match started");
    this.notify((watcher) => watcher.changed?.(told));
  }

  notify(call: (watcher: Watcher) => void): void {
    for (const watcher of [...this.watchers]) {
      try {
        call(watcher);
      } catch (error) {
        this.log.error({ err: error }, "could not pass on a change");
      }
    }
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.services.metrics.matches.dec();
    this.notify((watcher) => watcher.closed?.());
    this.watchers.clear();
  }
}
