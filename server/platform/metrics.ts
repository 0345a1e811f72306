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

  /** Adds memory, CPU and event-loop lag. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }
}
