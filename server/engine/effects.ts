import type { GameEvent, Seat, Viewer } from "../../shared/core/play.ts";
import type { Random } from "../../shared/core/random.ts";
import type { Turn } from "./game.ts";

/** An event with its audience. Without `to` it is public. */
export interface Report<Event extends GameEvent = GameEvent> {
  event: Event;
  to?: readonly Viewer[];
  others?: Event;
}

/** The form in which a viewer learns of an event, if at all. */
export function heardBy<Event extends GameEvent>(told: Report<Event>, viewer: Viewer): Event | undefined {
  return !told.to || told.to.includes(viewer) ? told.event : told.others;
}

export function eventsFor<Event extends GameEvent>(all: readonly Report<Event>[], viewer: Viewer): Event[] {
  return all.map((told) => heardBy(told, viewer)).filter((event) => event !== undefined);
}

/** Whether spectators learn of an input, which is what makes it a step of the replay. */
export function isPublic(all: readonly Report[]): boolean {
  return all.some((told) => heardBy(told, null));
}

/** Collects what one action did. */
export class Effects<Event extends GameEvent = GameEvent> implements Turn<Event> {
  readonly told: Report<Event>[] = [];
  revealed = false;

  constructor(readonly random: Random) {}

  emit(event: Event): void {
    this.told.push({ event });
  }

  whisper(seats: readonly Seat[], event: Event, others?: Event): void {
    this.told.push(others ? { event, to: [...seats], others } : { event, to: [...seats] });
  }

  reveal(): void {
    this.revealed = true;
  }
}
