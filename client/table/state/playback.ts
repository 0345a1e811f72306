import { batch, signal } from "@preact/signals";
import type { GameEvent } from "../../../shared/core/play.ts";
import type { Snapshot } from "../../../shared/protocol/protocol.ts";
import { Tempo } from "../../board/tempo.ts";
import type { CardFace, GameClient, LogLine } from "../../kit/game.ts";
import { isMatchEvent, lineFor } from "./lines.ts";

/** One action's events, and the position after them. */
export interface Frame {
  snapshot: Snapshot;
  events: readonly GameEvent[];
}

export interface Logged {
  id: number;
  event: GameEvent;
  line: LogLine | null;
  /** False for history, which a screen reader is not told again. */
  fresh: boolean;
}

/** Dice or a card, shown over the board for a moment. */
export type Flash = { id: number; seat?: number } & ({ dice: number[] } | { card: CardFace });

const KEPT_EVENTS = 600;
const FLASH_MS = { dice: 520, card: 900 };
/** Further behind than this, nobody wants to watch it all. */
const LONGEST_QUEUE = 12;

export function motionIsReduced(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The animation queue. It brings what is on show up to date one event at a time. */
export class Playback {
  readonly tempo = new Tempo();
  readonly shown = signal<Snapshot | null>(null);
  readonly log = signal<readonly Logged[]>([]);
  readonly flash = signal<Flash | null>(null);
  readonly busy = signal(false);
  /** Set by the board while there is one. */
  animate: ((event: GameEvent) => Promise<void>) | null = null;
  onEvent: (event: GameEvent) => void = () => undefined;
  private readonly queue: (Frame & { again?: boolean })[] = [];
  private ids = 0;
  private jumps = 0;

  constructor(private readonly client: GameClient) {}

  add(frame: Frame): void {
    this.queue.push(frame);
    this.keepPace();
    if (!this.busy.peek()) void this.drain();
  }

  /** Animates events that are already in the log. */
  again(events: readonly GameEvent[]): void {
    const snapshot = this.shown.peek();
    if (!snapshot || this.busy.peek()) return;
    this.queue.push({ snapshot: { ...snapshot }, events, again: true });
    void this.drain();
  }

  /** Shows a position at once. `history` replaces the log. */
  jump(snapshot: Snapshot, history: readonly GameEvent[]): void {
    this.jumps++;
    this.queue.length = 0;
    this.skip();
    batch(() => {
      this.log.value = history.slice(-KEPT_EVENTS).map((event) => this.logged(event, false));
      this.shown.value = snapshot;
      this.flash.value = null;
    });
  }

  skip(): void {
    if (this.busy.peek()) this.tempo.skipping = true;
  }

  private keepPace(): void {
    const behind = this.queue.filter(({ events }) => events.length > 0).length;
    this.tempo.speed = 1 + 0.5 * Math.max(0, behind - 1);
    if (behind > LONGEST_QUEUE) this.skip();
  }

  private logged(event: GameEvent, fresh: boolean): Logged {
    return { id: ++this.ids, event, line: lineFor(this.client, event), fresh };
  }

  private async drain(): Promise<void> {
    this.busy.value = true;
    for (let frame = this.queue.shift(); frame; frame = this.queue.shift()) {
      const jumps = this.jumps;
      this.keepPace();
      for (const event of frame.events) {
        if (jumps !== this.jumps) break;
        const entry = this.logged(event, true);
        if (!frame.again) this.log.value = [...this.log.peek().slice(1 - KEPT_EVENTS), entry];
        if (!frame.again) this.onEvent(event);
        // The position after the frame is drawn whole, which mends whatever a failed animation left.
        if (!isMatchEvent(event)) await this.perform(entry).catch((error: unknown) => console.error(error));
      }
      const shown = this.shown.peek();
      this.shown.value = jumps === this.jumps || !shown ? frame.snapshot : { ...shown };
    }
    this.tempo.skipping = false;
    this.busy.value = false;
  }

  private async perform({ id, event, line }: Logged): Promise<void> {
    if (this.tempo.skipping || document.hidden) return;
    const seat = line?.seat;
    if (event.dice) this.flash.value = { id, seat, dice: event.dice };
    else if (line?.card) this.flash.value = { id, seat, card: line.card };
    if (motionIsReduced()) return;
    if (event.dice ?? line?.card) await this.tempo.pause(event.dice ? FLASH_MS.dice : FLASH_MS.card);
    await this.animate?.(event);
  }
}
