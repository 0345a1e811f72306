import { signal } from "@preact/signals";
import type { AiredNews, AiredView } from "../../../shared/protocol/broadcast.ts";
import { applyChunks, readChunks } from "../../../shared/protocol/chunks.ts";
import type { Numbered, Snapshot } from "../../../shared/protocol/protocol.ts";

/** A snapshot as the table shows it. In a broadcast it has every seat's secret. */
export type Shown = Snapshot & { hands?: unknown[] | null };

export type Manner = "awaited" | "delayed" | "live";

/** What has arrived of a broadcast, and how it is shown. */
export class Airing {
  /** How a spectator is shown a broadcast. Null for any other viewer or match, and once it has all been shown. */
  readonly manner = signal<Manner | null>(null);
  /** By step. */
  readonly chances = signal<readonly number[][]>([]);
  private chunks = new Map<string, string>();
  private heard: readonly Numbered[] = [];
  private latest: { view: AiredView; seq: number; lagMs: number } | null = null;
  private hasAllAired = false;

  constructor(private wantsLive: boolean) {}

  get events(): readonly Numbered[] {
    return this.heard;
  }

  skipDelay(live: boolean): void {
    this.wantsLive = live;
  }

  /** Whether a spectator waits for what is aired, in place of the present. */
  get holdsBack(): boolean {
    return !this.wantsLive && !this.hasAllAired;
  }

  /** The server has nothing left to air. */
  end(): void {
    this.hasAllAired = true;
  }

  /** Brings `manner` up to date. Returns what to show in place of the present, if anything. */
  instead(present: Snapshot): Shown | null {
    const isOnAir = present.seat === null && present.settings.broadcast !== null && present.status !== "open";
    const aired = isOnAir && this.holdsBack ? this.over(present) : null;
    // A page that opens just after the end is sent the whole of it.
    if (aired?.status === "finished") this.end();
    if (!isOnAir || this.hasAllAired) this.manner.value = null;
    else if (this.wantsLive) this.manner.value = "live";
    else this.manner.value = aired ? "delayed" : "awaited";
    return aired;
  }

  hear({ whole, changes, events, chances, seq, lagMs }: AiredNews): void {
    if (whole) this.chunks = new Map();
    applyChunks(this.chunks, changes);
    this.heard = [...(whole ? [] : this.heard), ...events];
    this.latest = { view: readChunks(this.chunks) as AiredView, seq, lagMs };
    this.chances.value = [...(whole ? [] : this.chances.peek()), ...chances];
  }

  /** The match as it has been aired, with its names, its crowd and its pauses as they are now. Null until it begins. */
  private over(present: Snapshot): Shown | null {
    if (!this.latest) return null;
    const { view, seq, lagMs } = this.latest;
    const later = (time: number | null | undefined): number | null => (time && !present.paused ? time + lagMs : null);
    const seats = present.seats.map((seat, index) => {
      const then = view.seats[index];
      return { ...seat, ...then, deadline: later(then?.deadline), runsFrom: later(then?.runsFrom) };
    });
    return { ...present, ...view.info, seats, seq, view: { table: view.table, secret: null }, hands: view.secrets };
  }
}
