import { repeat } from "../../platform/clock.ts";
import { OUTAGE } from "../../store/uptime.ts";
import type { MatchReader } from "../stored/reader.ts";
import { LiveMatch } from "./live-match.ts";
import type { LiveParts } from "./parts.ts";

/** A match leaves memory after one to two of these with no socket, request or bot's turn. */
const SWEEP_MS = 5000;

/** So that the deadlines which it shows are right. If this fails, its next change does the same. */
function heedOutages(live: LiveMatch): void {
  live.change(() => live.heedOutages()).catch(() => undefined);
}

/** The matches that this process has in memory. */
export class LiveMatches {
  private readonly matches = new Map<string, LiveMatch>();
  private readonly stopSweeping: () => Promise<void>;

  constructor(
    private readonly parts: LiveParts,
    private readonly reader: MatchReader,
  ) {
    this.stopSweeping = repeat(parts.clock, SWEEP_MS, () => {
      for (const live of this.matches.values()) live.closeIfUnused();
      return Promise.resolve();
    });
    parts.store.changes.watch([OUTAGE], () => this.matches.forEach(heedOutages));
  }

  get count(): number {
    return this.matches.size;
  }

  get ids(): string[] {
    return [...this.matches.keys()];
  }

  find(id: string): LiveMatch | undefined {
    return this.matches.get(id);
  }

  /** The caller makes sure that the match is not in memory already. */
  async load(id: string, onClose: () => void): Promise<LiveMatch> {
    const { store, metrics } = this.parts;
    const stored = await this.reader.load(id);
    const live = new LiveMatch(this.parts, stored, new Set(await store.onceKeys(id)), () => {
      this.matches.delete(id);
      metrics.matches.set(this.matches.size);
      onClose();
    });
    this.matches.set(id, live);
    metrics.matches.set(this.matches.size);
    heedOutages(live);
    return live;
  }

  /** Lets every queued change finish first. */
  async close(): Promise<void> {
    await this.stopSweeping();
    await Promise.allSettled([...this.matches.values()].map((live) => live.change(() => live.close())));
  }
}
