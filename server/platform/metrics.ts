import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5];

/** One process's figures. No label names a match, a player or a card. */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly matches = new Gauge({ name: "postern_matches", help: "Matches in memory", registers: this.registers });
  readonly sockets = new Gauge({ name: "postern_sockets", help: "Open sockets", registers: this.registers });
  readonly relayed = new Counter({
    name: "postern_relayed_sockets_total",
    help: "Sockets passed on to the process that owns their match",
    registers: this.registers,
  });
  readonly botQueue = new Gauge({
    name: "postern_bot_queue",
    help: "Bot decisions waiting or under way",
    registers: this.registers,
  });
  readonly replays = new Counter({ name: "postern_replays_total", help: "Replays begun", registers: this.registers });
  readonly refusals = new Counter({
    name: "postern_refusals_total",
    help: "Refused requests",
    labelNames: ["code"],
    registers: this.registers,
  });
  readonly jobs = new Counter({
    name: "postern_jobs_total",
    help: "Jobs that have ended: done, failed and to be tried again, or given up",
    labelNames: ["kind", "result"],
    registers: this.registers,
  });
  readonly actionSeconds = new Histogram({
    name: "postern_action_seconds",
    help: "From an action's arrival to its acknowledgement",
    buckets: SECONDS,
    registers: this.registers,
  });
  readonly commitSeconds = new Histogram({
    name: "postern_commit_seconds",
    help: "From handing a change to the store until it is on disk",
    buckets: SECONDS,
    registers: this.registers,
  });

  watchQueries(count: () => number): void {
    new Counter({
      name: "postern_queries_total",
      help: "Queries sent to the store",
      registers: this.registers,
      collect() {
        this.reset();
        this.inc(count());
      },
    });
  }

  /** `count` is asked whenever the figures are read. */
  watchStuckJobs(count: () => Promise<{ kind: string; count: number }[]>): void {
    new Gauge({
      name: "postern_stuck_jobs",
      help: "Jobs that keep failing, over all processes",
      labelNames: ["kind"],
      registers: this.registers,
      async collect() {
        // The other figures are wanted most when the store is down.
        const stuck = await count().catch(() => []);
        this.reset();
        for (const each of stuck) this.set({ kind: each.kind }, each.count);
      },
    });
  }

  /** Adds memory, CPU and event-loop lag. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }
}
