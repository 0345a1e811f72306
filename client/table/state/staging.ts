import { signal } from "@preact/signals";
import type { Area } from "../../board/areas.ts";
import type { Tempo } from "../../board/tempo.ts";
import type { BigMoment } from "../../kit/game.ts";

const HOLD_MS = 1700;

export interface Staged extends BigMoment {
  id: number;
  /** A caption alone, which holds nothing up: for reduced motion, and while the viewer's clock runs. */
  captionOnly: boolean;
}

/** What a board does for a big moment. */
export interface Director {
  /** Takes the camera there. */
  approach(moment: Staged): Promise<void>;
  effect(moment: Staged): Promise<void>;
  /** Takes the camera back. */
  leave(): Promise<void>;
}

/** The big moment on show. Moments that follow each other share one visit of the camera. */
export class Staging {
  readonly current = signal<Staged | null>(null);
  /** What is left undimmed, in pixels of the board's canvas. */
  readonly beam = signal<Area | null>(null);
  private director: Director | null = null;

  constructor(private readonly tempo: Tempo) {}

  get holdsTheBoard(): boolean {
    return this.current.peek()?.captionOnly === false;
  }

  /** Returns how to stop. */
  directWith(director: Director): () => void {
    this.director = director;
    return () => void (this.director === director && (this.director = null));
  }

  /** `begin` is called as the moment opens, and `animate` shows the event itself. */
  async play(moment: Staged, begin: () => void, animate: () => Promise<void>): Promise<void> {
    if (!moment.captionOnly) await this.director?.approach(moment);
    this.current.value = moment;
    begin();
    if (moment.captionOnly) return animate();
    const act = async (): Promise<void> => {
      if (moment.onArrival) await animate();
      await this.director?.effect(moment);
      if (!moment.onArrival) await animate();
    };
    await Promise.all([act(), this.tempo.pause(moment.short ? HOLD_MS / 2 : HOLD_MS)]);
  }

  async end(): Promise<void> {
    this.current.value = null;
    await this.director?.leave();
  }
}
