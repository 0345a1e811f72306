import type { Logger } from "pino";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { LOCAL } from "../platform/changes.ts";
import { DAY_MS, every, type Clock } from "../platform/clock.ts";
import { randomHex } from "../platform/tokens.ts";
import type { Db, Store } from "./store.ts";

const BEAT_MS = 1000;
/** With no match in memory, a lone process writes a heartbeat only this often. */
const IDLE_BEAT_MS = 30_000;
/** A heartbeat that is later than this marks an outage. */
const LATE_MS = 1500;
/** No clock is as long. */
const KEPT_MS = 365 * DAY_MS;

/** Published when this process has learnt of an outage. */
export const OUTAGE = `${LOCAL}outage`;

/** From when until when clocks stand still: an outage, and the moment after it in which pages reconnect. */
export type Outage = [from: number, until: number];

/** What matches need to know of outages. */
export interface Outages {
  /** Oldest first. */
  readonly known: readonly Outage[];
  /** Resolves once `known` has every outage up to `time`. Rejects while one is going on. */
  confirm(time: number): Promise<void>;
  /** As `confirm` up to now, but it does nothing unless this process has missed a heartbeat. */
  catchUp(): Promise<void>;
}

interface UptimeParts {
  store: Store;
  clock: Clock;
  log: Logger;
  /** Whether other processes may be running. */
  shared: boolean;
}

/**
 * Knows when moves could not be taken. Each process writes a heartbeat to the store. A gap between two is an outage,
 * whether the process was stopped, killed or frozen, or could not write.
 */
export class Uptime implements Outages {
  known: Outage[] = [];
  private readonly id = randomHex(8);
  /** The last moment at which this process is known to have been well. */
  private wellAt: number;
  private beatAt = -Infinity;
  private failing = false;
  private beating: Promise<void> | null = null;

  constructor(private readonly parts: UptimeParts) {
    this.wellAt = parts.clock.now();
  }

  async confirm(time: number): Promise<void> {
    // A heartbeat that is under way may have begun too early.
    while (this.beatAt < time || this.isLate) await this.beat();
  }

  async catchUp(): Promise<void> {
    if (this.isLate) await this.beat();
  }

  /** `isBusy` says whether a match is in memory, and `probe` rejects while matches cannot be reached. Returns how to stop. */
  start(isBusy: () => boolean, probe: () => Promise<void>): () => Promise<void> {
    const { store, clock, shared } = this.parts;
    const tick = async (): Promise<void> => {
      if (shared) await probe();
      if (shared || isBusy() || this.isLate || clock.now() - this.beatAt >= IDLE_BEAT_MS) await this.beat();
      else this.wellAt = clock.now();
    };
    // Whoever is refused meanwhile reports the failure.
    const stopTicking = every(clock, BEAT_MS, () => void tick().catch(() => (this.failing = true)));
    return async () => {
      stopTicking();
      await this.beating?.catch(() => undefined);
      const at = this.isLate ? this.wellAt : clock.now();
      await store.write((db) => this.writeBeat(db, at, 0)).catch(() => undefined);
    };
  }

  private get isLate(): boolean {
    const { clock } = this.parts;
    return this.failing || (!clock.jumps && clock.now() - this.wellAt > BEAT_MS + LATE_MS);
  }

  private beat(): Promise<void> {
    return (this.beating ??= this.record().finally(() => (this.beating = null)));
  }

  private async record(): Promise<void> {
    const { store, clock, log } = this.parts;
    try {
      const { now, outages } = await store.write(async (db) => {
        const now = clock.now();
        const began = [...(await this.takeSilent(db, now)), ...(this.isLate ? [this.wellAt] : [])];
        if (began.length > 0) await addOutage(db, Math.min(...began), now);
        await this.writeBeat(db, now, now + BEAT_MS + LATE_MS);
        return { now, outages: await outagesAfter(db, this.known.at(-1)?.[1] ?? 0) };
      });
      if (outages.length > 0 && this.beatAt > 0) log.warn({ outages }, "clocks stood still for an outage");
      this.known = [...this.known, ...outages];
      [this.wellAt, this.beatAt, this.failing] = [now, now, false];
      if (outages.length > 0) store.changes.publish([OUTAGE]);
    } catch (error) {
      this.failing = true;
      throw error;
    }
  }

  /** Takes away the heartbeats of processes that have gone silent, and returns their times. */
  private async takeSilent(db: Db, now: number): Promise<number[]> {
    const others = db.deleteFrom("heartbeats").where("id", "!=", this.id);
    const silent = this.parts.shared ? others.where("next_by", "<", now) : others;
    return (await silent.returning("at").execute()).map(({ at }) => Math.min(at, now));
  }

  private async writeBeat(db: Db, at: number, next_by: number): Promise<void> {
    await db
      .insertInto("heartbeats")
      .values({ id: this.id, at, next_by })
      .onConflict((row) => row.column("id").doUpdateSet({ at, next_by }))
      .execute();
  }
}

async function addOutage(db: Db, began_at: number, ended_at: number): Promise<void> {
  await db
    .deleteFrom("outages")
    .where("ended_at", "<", began_at - KEPT_MS)
    .execute();
  await db
    .insertInto("outages")
    .values({ id: randomHex(8), began_at, ended_at })
    .execute();
}

async function outagesAfter(db: Db, until: number): Promise<Outage[]> {
  const later = db
    .selectFrom("outages")
    .selectAll()
    .where("ended_at", ">", until - LIMITS.reconnectMs);
  return (await later.orderBy("ended_at").execute()).map((row) => [row.began_at, row.ended_at + LIMITS.reconnectMs]);
}
