/** How long a place that was tapped stays lit. */
export const SPOTLIGHT_MS = 2500;

import { signal } from "@preact/signals";
import type { Viewer } from "../../../shared/core/play.ts";

/** The place on the board that a log line, or a teammate's finger, points at. */
export class Spotlight {
  readonly place = signal<string | null>(null);
  /** The seat whose pieces a spectator keeps in view. */
  readonly followed = signal<Viewer>(null);
  private timer: number | undefined;

  follow(seat: Viewer): void {
    this.followed.value = seat;
  }

  show(place: string | null, forMs?: number): void {
    this.place.value = place;
    clearTimeout(this.timer);
    if (forMs) this.timer = window.setTimeout(() => this.show(null), forMs);
  }
}
