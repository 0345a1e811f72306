import { computed, signal, type Signal } from "@preact/signals";
import { ranked } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Numbered, Snapshot } from "../../../shared/protocol/protocol.ts";
import { recall, remember } from "../../app/storage.ts";
import { isHostEvent } from "./events.ts";
import type { Logged, Playback } from "./playback.ts";
import type { SessionListener } from "./session.ts";

/** Where the seat's last finished turn ends in the log. It stands in for a browser that did not see that turn. */
function endOfLastTurn(log: readonly Logged[], seat: Seat): number {
  const turns = log.flatMap(({ line }, index) =>
    line?.heading && line.seat !== undefined ? { index, own: line.seat === seat } : [],
  );
  return turns.findLast(({ own }, at) => !own && turns[at - 1]?.own)?.index ?? 0;
}

/** What has happened since a seat last acted. It is empty unless someone else has done something to be seen. */
export function linesSince(log: readonly Logged[], seq: number, seat: Seat): Logged[] {
  const since = log.slice(
    Math.max(endOfLastTurn(log, seat), log.findLastIndex(({ event }) => (event.seq ?? 0) <= seq) + 1),
  );
  const lines = since.filter(({ event, line }) => line && !line.heading && !isHostEvent(event));
  const byOthers = lines.some(
    ({ line }) => line?.seat !== undefined && line.seat !== seat && (line.place ?? line.card),
  );
  return byOthers ? lines : [];
}

/** The few lines that matter most, in their order: those about this seat, then cards, then changes on the board. */
export function highlights(lines: Logged[], seat: Seat, count: number): Logged[] {
  const weight = ({ line }: Logged): number => {
    const named = JSON.stringify(line?.phrase).includes(JSON.stringify({ seat }));
    // A seat's own rolls and draws are in the bar and the dock.
    if (named && line?.seat === seat && !line.place) return 0;
    if (named) return 3;
    return line?.card ? 2 : line?.place ? 1 : 0;
  };
  const chosen = ranked(lines.toReversed(), weight).slice(0, count);
  return lines.filter((line) => chosen.includes(line));
}

/** Keeps track of where each of this browser's seats last acted. */
export class Recap implements SessionListener {
  private readonly acted: Signal<Record<Seat, number>>;
  private before: Snapshot;

  /** What the viewer has to catch up with, while they are due. */
  readonly lines = computed<Logged[]>(() => {
    const { live } = this.playback.shown.value;
    if (!live?.prompt?.due || live.seat === null) return [];
    return linesSince(this.playback.log.peek(), this.acted.value[live.seat] ?? 0, live.seat);
  });

  constructor(
    first: Snapshot,
    private readonly playback: Playback,
  ) {
    this.before = first;
    this.acted = signal(recall(first.id).acted ?? {});
  }

  update(snapshot: Snapshot, _events: Numbered[], live: boolean): void {
    const { seat, prompt } = this.before;
    this.before = snapshot;
    if (live && seat === snapshot.seat && prompt?.due && prompt.id !== snapshot.prompt?.id) this.dismiss();
  }

  dismiss(): void {
    const { id, seat, seq } = this.before;
    if (seat === null) return;
    this.acted.value = { ...this.acted.peek(), [seat]: seq };
    remember(id, (memory) => (memory.acted = this.acted.peek()));
  }
}
