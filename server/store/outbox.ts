import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { sql, type RawBuilder } from "kysely";
import type { Logger } from "pino";
import { must, unique } from "../../shared/core/lists.ts";
import type { BackgroundWork } from "../platform/background-work.ts";
import { every, type Clock } from "../platform/clock.ts";
import { report } from "../platform/errors.ts";
import type { Metrics } from "../platform/metrics.ts";
import { randomHex } from "../platform/tokens.ts";
import { JobLane } from "./job-lane.ts";
import { CHANGED_ELSEWHERE, on, RetryLater, type Job, type Verdict } from "./jobs.ts";
import type { Db, Store } from "./store.ts";
import type { JobRow } from "./tables.ts";
import { announce, JOB_WRITTEN } from "./topics.ts";

/** A job is given to another process this long after the one that has it last gave a sign of life. */
export const CLAIM_MS = 8000;
/** How often the outbox looks for jobs whose time has come, or that another process or a command has left. */
const LOOK_MS = 1000;
/** Rounds keep this far apart, so that jobs which end together share a transaction. */
const SPACING_MS = 10;
const LONGEST_PAUSE_MS = 3_600_000;
/** A stop waits this long for the jobs that are under way. */
const STOP_MS = 3000;
/** A job counts as stuck from this try on. */
const STUCK_TRIES = 5;

/** Published when what `stuck` gives may have changed. */
export const STUCK_JOBS = "stuck jobs";

interface OutboxParts {
  store: Store;
  background: BackgroundWork;
  clock: Clock;
  metrics: Metrics;
  log: Logger;
}

/** What is to be written of a job that has ended here. With null it is deleted. */
type Sequel = Pick<JobRow, "due_at" | "tries"> | null;

/** Runs the jobs in the outbox table, in any process, at least once. Each kind has a lane, which a commit wakes. */
export class Outbox {
  private readonly lanes = new Map<string, JobLane>();
  private readonly awake = new Set<JobLane>();
  private readonly underWay = new Set<Promise<void>>();
  private readonly ended = new Map<JobRow, Sequel>();
  private readonly stopping = new AbortController();
  private pumping: Promise<void> | null = null;
  private mustLook = true;
  private renewedAt = 0;

  constructor(private readonly parts: OutboxParts) {
    setMaxListeners(0, this.stopping.signal);
    this.add(on(CHANGED_ELSEWHERE, ({ topics }) => void parts.store.changes.publish(topics)));
  }

  /** If one listener of a kind throws, they all run again. */
  add(...jobs: Job[]): void {
    for (const { kind, listener } of jobs) {
      const lane = this.lanes.get(kind.name) ?? new JobLane(kind.name, kind.lane);
      this.lanes.set(kind.name, lane);
      lane.listeners.push(listener);
    }
  }

  /** The jobs that keep failing, by kind. */
  stuck(): Promise<{ kind: string; count: number }[]> {
    const jobs = this.parts.store.db.selectFrom("outbox").select(["kind", sql<number>`count(*)`.as("count")]);
    return jobs.where("tries", ">=", STUCK_TRIES).groupBy("kind").orderBy("kind").execute();
  }

  /** Returns how to stop. */
  start(): () => Promise<void> {
    this.parts.store.changes.watchPrefix(JOB_WRITTEN, (kind) => {
      const lane = this.lanes.get(kind ?? "");
      if (lane && !lane.limits.unhurried) this.wake(lane);
    });
    const stopLooking = every(this.parts.clock, LOOK_MS, () => {
      this.mustLook = true;
      this.wake();
    });
    this.wake();
    return async () => {
      stopLooking();
      this.stopping.abort();
      await this.pumping;
      await Promise.race([Promise.all(this.underWay), sleep(STOP_MS, undefined, { ref: false })]);
      if (this.ended.size > 0) await this.write([]).catch((error: unknown) => this.report(error));
    };
  }

  private wake(lane?: JobLane): void {
    if (lane) this.awake.add(lane);
    if (!this.stopping.signal.aborted) this.pumping ??= this.pump();
  }

  /** After a failure of the store, the next look tries again. */
  private async pump(): Promise<void> {
    try {
      do {
        await sleep(SPACING_MS);
        if (!this.stopping.signal.aborted) await this.round();
      } while ((this.awake.size > 0 || this.mustLook) && !this.stopping.signal.aborted);
    } catch (error) {
      this.report(error);
    }
    this.pumping = null;
  }

  private async round(): Promise<void> {
    const { store, clock } = this.parts;
    if (this.mustLook) await this.look();
    const lanes = [...this.awake];
    this.awake.clear();
    const picked = [];
    for (const lane of lanes) picked.push(...(await lane.pick(store.db, clock.now())));
    if (this.underWay.size === 0) this.renewedAt = clock.now();
    if (picked.length === 0 && this.ended.size === 0 && !this.mustRenew) return;
    for (const job of await this.write(picked)) {
      const lane = must(this.lanes.get(job.kind));
      lane.running.set(job.id, job);
      const running = this.run(lane, job).finally(() => this.underWay.delete(running));
      this.underWay.add(running);
    }
  }

  private async look(): Promise<void> {
    const { store, clock } = this.parts;
    this.mustLook = false;
    const due = await store.db
      .selectFrom("outbox")
      .select("kind")
      .distinct()
      .where("due_at", "<=", clock.now())
      .execute();
    for (const lane of due.flatMap(({ kind }) => this.lanes.get(kind) ?? [])) this.awake.add(lane);
  }

  private get mustRenew(): boolean {
    return this.parts.clock.now() - this.renewedAt >= CLAIM_MS / 3;
  }

  /** One transaction settles what has ended, renews the claims on what runs, and claims what was picked. */
  private async write(picked: string[]): Promise<JobRow[]> {
    const [now, ended, renews] = [this.parts.clock.now(), [...this.ended], this.mustRenew];
    const running = renews ? [...this.lanes.values()].flatMap((lane) => [...lane.running.values()]) : [];
    const claimed = await this.parts.store.write(async (db) => {
      const done = ended.flatMap(([job, sequel]) => (sequel ? [] : job));
      if (running.length > 0)
        await db
          .updateTable("outbox")
          .set({ due_at: now + CLAIM_MS })
          .where(stillOurs(running))
          .execute();
      if (done.length > 0) await db.deleteFrom("outbox").where(stillOurs(done)).execute();
      for (const [job, sequel] of ended)
        if (sequel)
          await db
            .updateTable("outbox")
            .set(sequel)
            .where(stillOurs([job]))
            .execute();
      if (ended.some(([{ tries }]) => tries >= STUCK_TRIES)) announce(db, STUCK_JOBS);
      return picked.length > 0 ? claim(db, picked, now) : [];
    });
    for (const [job, sequel] of ended) {
      this.ended.delete(job);
      if (sequel && sequel.due_at <= now) this.awake.add(must(this.lanes.get(job.kind)));
    }
    if (renews) this.renewedAt = now;
    return claimed;
  }

  private async run(lane: JobLane, job: JobRow): Promise<void> {
    if (!lane.limits.prompt) await this.parts.background.yield(`jobs ${lane.kind}`);
    const attempt = { tries: job.tries, signal: this.stopping.signal };
    const results = await Promise.allSettled(
      lane.listeners.map(async (listener) => {
        attempt.signal.throwIfAborted();
        return (await listener(JSON.parse(job.data) as never, attempt)) as Verdict;
      }),
    );
    const errors = results.flatMap((result): unknown[] => (result.status === "rejected" ? [result.reason] : []));
    const verdicts = results.map((result) => (result.status === "fulfilled" ? result.value : undefined));
    lane.running.delete(job.id);
    this.ended.set(job, errors.length > 0 ? this.afterFailure(lane, job, errors) : this.afterSuccess(job, verdicts));
    this.wake(lane);
  }

  private afterSuccess({ kind }: JobRow, verdicts: Verdict[]): Sequel {
    const times = verdicts.flatMap((verdict) => (typeof verdict === "object" ? verdict.again : []));
    if (times.length > 0) return { due_at: Math.ceil(Math.min(...times)), tries: 0 };
    this.parts.metrics.jobs.inc({ kind, result: verdicts.includes("givenUp") ? "given-up" : "done" });
    return null;
  }

  private afterFailure(lane: JobLane, job: JobRow, errors: unknown[]): Sequel {
    const now = this.parts.clock.now();
    if (this.stopping.signal.aborted) return { due_at: now, tries: job.tries - 1 };
    this.parts.metrics.jobs.inc({ kind: job.kind, result: "failed" });
    let pauseMs = Math.min(LONGEST_PAUSE_MS, 1000 * 2 ** (job.tries - 1));
    for (const error of errors) {
      if (!(error instanceof RetryLater)) this.report(error);
      else if (error.holds) lane.hold(error.holds, job, now + error.ms);
      if (error instanceof RetryLater) pauseMs = Math.max(pauseMs, error.ms);
    }
    return { due_at: now + Math.ceil(pauseMs), tries: job.tries };
  }

  private report(error: unknown): void {
    report(this.parts.log, error, "a job failed");
  }
}

/** A job that has been replaced meanwhile has lost its claim, and is left alone. */
function stillOurs(jobs: JobRow[]): RawBuilder<boolean> {
  const [ids, claims] = [jobs.map(({ id }) => id), unique(jobs.map((job) => job.claim))];
  return sql`id in (${sql.join(ids)}) and claim in (${sql.join(claims)})`;
}

/** The update checks again that each job is due, so of two processes only one gets it. */
function claim(db: Db, ids: string[], now: number): Promise<JobRow[]> {
  return db
    .updateTable("outbox")
    .set((eb) => ({ due_at: now + CLAIM_MS, claim: randomHex(8), tries: eb("tries", "+", 1) }))
    .where("id", "in", ids)
    .where("due_at", "<=", now)
    .returningAll()
    .execute();
}
