import type { Logger } from "pino";
import { repeat, type Clock } from "../platform/clock.ts";
import { report } from "../platform/errors.ts";
import type { BackgroundWork } from "../platform/background-work.ts";
import { randomHex } from "../platform/tokens.ts";
import type { Store } from "./store.ts";
import type { JobRow } from "./tables.ts";

const ROUND_MS = 500;
/** A job is given to another process this long after the one that has it last gave a sign of life. */
export const CLAIM_MS = 8000;
const JOBS_AT_ONCE = 64;
const LONGEST_PAUSE_MS = 3_600_000;

/** A kind of job. `Data` is JSON. */
export class JobKind<Data> {
  constructor(readonly name: string) {}

  /** A row to write in the transaction that causes the job. It replaces a waiting job of this kind with the same key. */
  row(key: string, data: Data, dueAt: number): JobRow {
    const { name } = this;
    return { id: `${name} ${key}`, kind: name, data: JSON.stringify(data), due_at: dueAt, tries: 0, claim: null };
  }
}

/** `tries` counts this one. */
type Listener<Data> = (data: Data, tries: number) => Promise<void> | void;

/**
 * Runs the jobs in the outbox table, in any process, at least once. If a listener throws, all the job's listeners
 * run again after a growing pause, so their effects must be idempotent.
 */
export class Outbox {
  private readonly listeners = new Map<string, Listener<never>[]>();
  private readonly running = new Map<JobRow, Promise<void>>();
  /** Whether each job succeeded, until the next round writes that down for them all in one transaction. */
  private readonly ended = new Map<JobRow, boolean>();
  private renewedAt = 0;

  constructor(
    private readonly store: Store,
    private readonly background: BackgroundWork,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  on<Data>({ name }: JobKind<Data>, listener: Listener<Data>): void {
    this.listeners.set(name, [...(this.listeners.get(name) ?? []), listener]);
  }

  /** Returns how to stop. */
  start(): () => Promise<void> {
    const stop = repeat(this.clock, ROUND_MS, (stopped) => this.round(stopped).catch((error) => this.report(error)));
    return async () => {
      await stop();
      await Promise.all(this.running.values());
      await this.settle().catch((error) => this.report(error));
    };
  }

  /** Goes on at once while there is a backlog, for as long as jobs end as quickly as they are begun. */
  private async round(stopped: AbortSignal): Promise<void> {
    let jobs: JobRow[];
    do {
      await this.settle();
      jobs = await this.take(JOBS_AT_ONCE - this.running.size);
      for (const job of jobs) this.running.set(job, this.run(job));
      if (jobs.length > 0) await this.background.yield("outbox");
    } while (jobs.length > JOBS_AT_ONCE / 2 && !stopped.aborted);
  }

  /** The update checks again that each job is due, so of two processes only one gets it. */
  private async take(limit: number): Promise<JobRow[]> {
    const now = this.clock.now();
    const due = await this.store.db
      .selectFrom("outbox")
      .select("id")
      .where("due_at", "<=", now)
      .where("kind", "in", [...this.listeners.keys()])
      .orderBy("due_at")
      .limit(limit)
      .execute();
    if (due.length === 0) return [];
    return this.store.write((db) =>
      db
        .updateTable("outbox")
        .set((eb) => ({ due_at: now + CLAIM_MS, claim: randomHex(8), tries: eb("tries", "+", 1) }))
        .where(
          "id",
          "in",
          due.map(({ id }) => id),
        )
        .where("due_at", "<=", now)
        .returningAll()
        .execute(),
    );
  }

  private async run(job: JobRow): Promise<void> {
    await this.background.yield("outbox");
    const listeners = this.listeners.get(job.kind) ?? [];
    const results = await Promise.allSettled(
      listeners.map(async (listener) => listener(JSON.parse(job.data) as never, job.tries)),
    );
    const failures = results.filter((result) => result.status === "rejected");
    for (const { reason } of failures) this.report(reason);
    this.running.delete(job);
    this.ended.set(job, failures.length === 0);
  }

  /** Deletes, postpones and renews. A job that has been replaced meanwhile has lost its claim, and is left alone. */
  private async settle(): Promise<void> {
    const now = this.clock.now();
    if (this.running.size === 0) this.renewedAt = now;
    const ended = [...this.ended];
    if (ended.length === 0 && now - this.renewedAt < CLAIM_MS / 3) return;
    await this.store.write(async (db) => {
      const postpone = ({ id, claim }: JobRow, ms: number): Promise<unknown> =>
        db
          .updateTable("outbox")
          .set({ due_at: now + ms })
          .where("id", "=", id)
          .where("claim", "=", claim)
          .execute();
      for (const job of [...this.running.keys()]) await postpone(job, CLAIM_MS);
      for (const [job, succeeded] of ended) {
        if (succeeded) await db.deleteFrom("outbox").where("id", "=", job.id).where("claim", "=", job.claim).execute();
        else await postpone(job, Math.min(LONGEST_PAUSE_MS, 1000 * 2 ** (job.tries - 1)));
      }
    });
    for (const [job] of ended) this.ended.delete(job);
    this.renewedAt = now;
  }

  private report(error: unknown): void {
    report(this.log, error, "a job failed");
  }
}
