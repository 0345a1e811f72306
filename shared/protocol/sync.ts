import { must } from "../core/lists.ts";
import type { GameEvent } from "../core/play.ts";
import type { Numbered } from "./protocol.ts";

/** What follows each patch of a room's state. The state is whole once it arrives. */
export interface Sync {
  seq: number;
  events: Numbered[];
}

/** A number, an event's type, and the names of its other fields. It replaces any earlier shape of that number. */
type Shape = [id: number, type: string, ...fields: string[]];

/** A shape's number, and the values of its fields. */
type Row = [id: number, ...values: unknown[]];

/** A `Sync` on a socket. Names are most of an event, so they are sent once. The last event has the number `seq`. */
export type SyncMessage = [seq: number, events: Row[], ...newShapes: Shape[]];

/** An event's type and the names of its other fields, kept once for all packers. The games bound their number. */
const layouts = new Map<string, string[][]>();

function layoutOf(event: GameEvent): string[] {
  const layout = [event.type];
  for (const field in event) if (field !== "type") layout.push(field);
  const kin = layouts.get(event.type) ?? [];
  const known = kin.find((each) => each.length === layout.length && each.every((word, at) => word === layout[at]));
  if (!known) layouts.set(event.type, [...kin, layout]);
  return known ?? layout;
}

/** Packs the syncs of clients who all get every one of them. A client who joins them needs a new packer for all. */
export class SyncPacker {
  /** A layout's place here is its shape's number, which so depends on nothing that these clients have not seen. */
  private readonly sent: string[][] = [];

  pack(seq: number, events: GameEvent[]): SyncMessage {
    const message: SyncMessage = [seq, []];
    for (const event of events) {
      const layout = layoutOf(event);
      if (!this.sent.includes(layout)) message.push([this.sent.push(layout) - 1, ...layout] as Shape);
      const row: Row = [this.sent.indexOf(layout)];
      for (const field in event) if (field !== "type") row.push(event[field as keyof GameEvent]);
      message[1].push(row);
    }
    return message;
  }
}

/** Reads all the syncs of one socket, in order. */
export class SyncReader {
  private readonly shapes = new Map<number, Shape>();

  read([seq, rows, ...newShapes]: SyncMessage): Sync {
    for (const shape of newShapes) this.shapes.set(shape[0], shape);
    const events = rows.map(([id, ...values], index) => {
      const [, type, ...fields] = must(this.shapes.get(id), "event's shape");
      const rest = Object.fromEntries(fields.map((field, at) => [field, values[at]]));
      return { seq: seq - rows.length + index + 1, type, ...rest };
    });
    return { seq, events };
  }
}
