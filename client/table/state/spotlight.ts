/** How long a place that was tapped stays lit. */
export const SPOTLIGHT_MS = 2500;

import { signal } from "@preact/signals";

/** The place on the board that a log line, or a teammate's finger, points at. */
export class Spotlight {
  readonly place = signal<string | null>(null);
  private timer: number | undefined;

  show(place: string | null, forMs?: number): void {
    this.place.value = place;
    clearTimeout(this.timer);
    if (forMs) this.timer = window.setTimeout(() => this.show(null), forMs);
  }
}
