import { signal } from "@preact/signals";
import type { AiredNews, AiredView } from "../../../shared/protocol/broadcast.ts";
import { applyChunks, readChunks } from "../../../shared/protocol/chunks.ts";
import type { Numbered, Snapshot } from "../../../shared/protocol/protocol.ts";

/** A snapshot as the table shows it. In a broadcast it has every seat's secret. */
export type Shown = Snapshot & { hands?: unknown[] | null };

/** What has arrived of a broadcast. */
export class Airing {
  /** By step. */
  readonly chances = signal<readonly number[][]>([]);
  private chunks = new Map<string, string>();
  private heard: readonly Numbered[] = [];
  private latest: { view: AiredView; seq: number; lagMs: number } | null = null;

  get events(): readonly Numbered[] {
    return this.heard;
  }

  hear({ whole, changes, events, chances, seq, lagMs }: AiredNews): void {
    if (whole) this.chunks = new Map();
    applyChunks(this.chunks, changes);
    this.heard = [...(whole ? [] : this.heard), ...events];
    this.latest = { view: readChunks(this.chunks) as AiredView, seq, lagMs };
    this.chances.value = [...(whole ? [] : this.chances.peek()), ...chances];
  }

  /** The match as it has been aired, with its names, its crowd and its pauses as they are now. Null until it begins. */
  over(present: Snapshot): Shown | null {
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
