import { batch, signal, type Signal } from "@preact/signals";
import type { GameEvent, Seat, View, Viewer } from "../../../shared/core/play.ts";
import type { Snapshot } from "../../../shared/protocol/protocol.ts";
import { motionIsReduced, Tempo } from "../../board/tempo.ts";
import type { BigMoment, CardFace, LogLine } from "../../kit/game.ts";
import type { Shown } from "./airing.ts";
import { isHostEvent } from "./events.ts";
import { Staging } from "./staging.ts";

export type Names = readonly (string | null)[];

/** What the table shows: the match as it stood at some moment, or a step of a replay. */
export interface Position {
  seat: Viewer;
  view: View;
  /** Who holds each seat. */
  names: Names;
  /** Null in a replay, where nobody is due and nothing is asked. */
  live: Snapshot | null;
  /** Every seat's secret, in a broadcast, or a replay that shows them all. */
  hands?: unknown[] | null;
}

export const positionOf = (live: Shown): Position => ({
  seat: live.seat,
  view: live.view,
  names: live.seats.map(({ name }) => name),
  live,
  hands: live.hands,
});

/** One action's events, and the position after them. */
export interface Frame {
  position: Position;
  events: readonly GameEvent[];
}

export interface Logged {
  id: number;
  /** It has no `seq` in a replay. */
  event: GameEvent & { seq?: number };
  line: LogLine | null;
  /** Who held each seat when it happened. */
  names: Names;
  /** False for history, which a screen reader is not told again. */
  fresh: boolean;
}

/** Dice or a card, shown over the board for a moment. */
export type Flash = { id: number; seat?: number } & ({ dice: number[] } | { card: CardFace });

/** How events are to be shown. */
export interface Manner {
  lineFor(event: GameEvent): LogLine | null;
  momentOf(event: GameEvent, before: View): BigMoment | null;
  /** How many times as fast as usual. */
  speed(): number;
  /** Whether the viewer's clock is running, so that nothing may stand between them and the board. */
  hurried(): boolean;
}

/** Is told of each of the game's events at the instant that it is seen. It hears nothing of what is skipped. */
export interface Listener {
  rolled(): void;
  happened(event: GameEvent, staged: boolean): void;
}

const FLASH_MS = { dice: 520, card: 900 };
/** Further behind than this, nobody wants to watch it all. */
const LONGEST_QUEUE = 12;

/** The animation queue. It brings what is on show up to date one event at a time. */
export class Playback {
  readonly tempo = new Tempo();
  readonly staging = new Staging(this.tempo);
  readonly shown: Signal<Position>;
  readonly log = signal<readonly Logged[]>([]);
  readonly flash = signal<Flash | null>(null);
  readonly busy = signal(false);
  /** Whose turn the events on show have begun, until the position catches up with them. */
  readonly turnBegun = signal<Seat | null>(null);
  private readonly animators = new Set<(event: GameEvent) => Promise<void>>();
  private readonly listeners = new Set<Listener>();
  private readonly queue: (Frame & { again?: boolean })[] = [];
  private names: Names;
  private ids = 0;
  private jumps = 0;

  constructor(
    first: Position,
    private readonly manner: Manner,
  ) {
    this.shown = signal(first);
    this.names = first.names;
  }

  lineFor(event: GameEvent): LogLine | null {
    return this.manner.lineFor(event);
  }

  /** Has each of the game's events animated, and waits for it. Returns how to stop. */
  animateWith(animator: (event: GameEvent) => Promise<void>): () => void {
    this.animators.add(animator);
    return () => {
      this.animators.delete(animator);
      this.skip();
    };
  }

  /** Returns how to stop. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  add(frame: Frame): void {
    this.queue.push(frame);
    this.keepPace();
    if (this.staging.holdsTheBoard && this.manner.hurried()) this.skip();
    if (!this.busy.peek()) void this.drain();
  }

  /** Animates events that are already in the log. */
  again(events: readonly GameEvent[]): void {
    if (this.busy.peek()) return;
    this.queue.push({ position: { ...this.shown.peek() }, events, again: true });
    void this.drain();
  }

  /** Shows a position at once. `history` replaces the log. */
  jump(position: Position, history: readonly GameEvent[]): void {
    this.jumps++;
    this.queue.length = 0;
    this.names = position.names;
    this.skip();
    batch(() => {
      this.log.value = history.map((event) => this.logged(event, false));
      this.shown.value = position;
      this.flash.value = null;
    });
  }

  skip(): void {
    if (this.busy.peek()) this.tempo.skip();
  }

  private keepPace(): void {
    const behind = this.queue.filter(({ events }) => events.length > 0).length;
    this.tempo.setSpeed(this.manner.speed() * (1 + 0.5 * Math.max(0, behind - 1)));
    if (behind > LONGEST_QUEUE) this.skip();
  }

  private logged(event: GameEvent, fresh: boolean): Logged {
    if (isHostEvent(event) && event.type === "seated") this.names = this.names.with(event.seat, event.name);
    if (isHostEvent(event) && event.type === "left") this.names = this.names.with(event.seat, null);
    return { id: ++this.ids, names: this.names, event, line: this.manner.lineFor(event), fresh };
  }

  private async drain(): Promise<void> {
    this.busy.value = true;
    for (let frame = this.queue.shift(); frame; frame = this.queue.shift()) {
      const jumps = this.jumps;
      this.keepPace();
      for (const event of frame.events) {
        if (jumps !== this.jumps) break;
        const entry = this.logged(event, true);
        if (!frame.again) this.log.value = [...this.log.peek(), entry];
        if (entry.line?.heading && entry.line.seat !== undefined) this.turnBegun.value = entry.line.seat;
        // The position after the frame is drawn whole, which mends whatever a failed animation left.
        if (!isHostEvent(event)) await this.perform(entry).catch((error: unknown) => console.error(error));
      }
      if (this.staging.holdsTheBoard) await this.staging.end();
      batch(() => {
        this.shown.value = jumps === this.jumps ? frame.position : { ...this.shown.peek() };
        this.turnBegun.value = null;
      });
    }
    this.tempo.skip(false);
    this.busy.value = false;
  }

  private async perform({ id, event, line }: Logged): Promise<void> {
    if (this.tempo.skipping) return;
    const moment = this.manner.momentOf(event, this.shown.peek().view);
    if (!moment && this.staging.holdsTheBoard) await this.staging.end();
    const still = motionIsReduced();
    const seat = line?.seat;
    if (event.dice) {
      this.flash.value = { id, seat, dice: event.dice };
      for (const listener of this.listeners) listener.rolled();
    } else if (line?.card) this.flash.value = { id, seat, card: line.card };
    if (!still && (event.dice ?? line?.card)) await this.tempo.pause(event.dice ? FLASH_MS.dice : FLASH_MS.card);

    const begin = (): void => this.listeners.forEach((listener) => listener.happened(event, moment !== null));
    const animate = async (): Promise<void> => {
      for (const animator of still ? [] : this.animators) await animator(event);
    };
    if (!moment) {
      begin();
      return animate();
    }
    const captionOnly = still || this.manner.hurried();
    await this.staging.play({ line: line?.phrase, place: line?.place, ...moment, id, captionOnly }, begin, animate);
  }
}
