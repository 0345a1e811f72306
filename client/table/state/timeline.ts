import { signal } from "@preact/signals";
import { must } from "../../../shared/core/lists.ts";
import type { Viewer } from "../../../shared/core/play.ts";
import type { Numbered, Snapshot } from "../../../shared/protocol/protocol.ts";
import { positionOf, type Playback } from "./playback.ts";
import type { MatchSession, SessionListener } from "./session.ts";

/** Where a replay begins: at the viewer's last action, at the start, or at a step. */
export type ReplayStart = "own" | "first" | number;

/** Whose side of a match a replay shows. */
export type Angle = Viewer | "all";

/** Feeds the playback with live play, except while a replay has the board. */
export class Timeline implements SessionListener {
  readonly replay = signal<{ start: ReplayStart; angle?: Angle } | null>(null);

  constructor(
    private readonly session: MatchSession,
    private readonly playback: Playback,
  ) {
    this.showPresent();
  }

  update(snapshot: Snapshot, events: Numbered[], live: boolean): void {
    if (this.replay.peek()) return;
    if (live) this.playback.add({ position: positionOf(snapshot), events });
    else this.showPresent();
  }

  lookBack(start: ReplayStart, angle?: Angle): void {
    this.replay.value = { start, angle };
  }

  showPresent(): void {
    this.replay.value = null;
    this.playback.jump(positionOf(must(this.session.latest.peek())), this.session.events.peek());
    // Only the start of the log says who held a seat before its newcomer.
    if (!this.session.hasWholeHistory && this.session.snapshot.seats.some(({ newcomers }) => newcomers > 0))
      this.showWholeHistory().catch(() => undefined);
  }

  async showWholeHistory(): Promise<void> {
    await this.session.loadHistory();
    if (!this.replay.peek() && this.session.hasWholeHistory) this.showPresent();
  }
}
