import { computed, signal } from "@preact/signals";
import { must } from "../../../shared/core/lists.ts";
import type { Viewer } from "../../../shared/core/play.ts";
import type { Moment } from "../../../shared/protocol/club/review.ts";
import type { Numbered, Snapshot } from "../../../shared/protocol/protocol.ts";
import { positionOf, type Playback } from "./playback.ts";
import type { MatchSession, SessionListener } from "./session.ts";

/** Where a replay begins: at the viewer's last action, at the start, or at a step. */
export type ReplayStart = "own" | "first" | number;

/** Whose side of a match a replay shows. */
export type Angle = Viewer | "all";

/** Feeds the playback with live play, except while a replay has the board. */
export class Timeline implements SessionListener {
  /** Its `key` changes when it has to be fetched afresh. */
  readonly replay = signal<{ start: ReplayStart; angle?: Angle; key: number } | null>(null);
  /** Where the replay stands, as its controls report it. */
  readonly step = signal(0);
  readonly atEnd = signal(false);
  /** Where the review has last asked the replay to go. */
  readonly wanted = signal<{ step: number; moment?: Moment } | null>(null);
  readonly reviewing = signal(false);
  /** The review's moment whose better move is on the board. */
  readonly moment = computed(() => {
    const moment = this.wanted.value?.moment;
    return moment?.step === this.step.value ? moment : null;
  });

  private lastStep = 0;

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
    this.replay.value = { start, angle, key: this.replay.peek()?.key ?? 0 };
  }

  /** Goes to a step, from live play too. */
  visit(step: number): void {
    const replay = this.replay.peek();
    if (replay && step <= this.lastStep) return this.goTo(step);
    this.wanted.value = null;
    this.lastStep = step;
    this.replay.value = { start: step, key: replay ? replay.key + 1 : 0 };
  }

  openReview(): void {
    if (!this.replay.peek()) this.lookBack("first");
    this.reviewing.value = true;
  }

  closeReview(): void {
    this.reviewing.value = false;
    this.wanted.value = null;
  }

  goTo(step: number): void {
    this.wanted.value = { step };
  }

  /** Goes to where the choice was made, and looks from that seat. */
  show(moment: Moment): void {
    this.wanted.value = { step: moment.step, moment };
  }

  reached(step: number, atEnd: boolean, lastStep: number): void {
    this.lastStep = lastStep;
    this.step.value = step;
    this.atEnd.value = atEnd;
  }

  showPresent(): void {
    this.closeReview();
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
