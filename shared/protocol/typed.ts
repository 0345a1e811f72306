import { must } from "../core/lists.ts";
import { readChunks } from "./chunks.ts";
import type { Snapshot } from "./protocol.ts";

/** How a value lies in a room's typed state. An unset value reads as null if it is `nullable`, and is otherwise left out. */
export type Shape = { nullable?: true } & (
  | { is: "string" | "number" | "float64" | "boolean" }
  /** What has no fixed form: a string of JSON, or a map of chunks (see chunks.ts). */
  | { is: "json" | "chunks" }
  | { is: "object"; fields: Record<string, Shape> }
  | { is: "list" | "map"; item: Shape }
  /** An object whose one field is `value`. Colyseus cannot hold a null, a list or a map directly in a list or a map. */
  | { is: "box"; item: Shape }
);

/** The fields of the state that everyone gets, and those of the client's own entry in `viewers`. */
export type RoomShape = { everyone: Shape; own: Shape };

type Fields = Record<string, unknown>;

/** Makes snapshots from a room's typed state. A part that has not changed is not read again, and stays the same object. */
export class TypedReader {
  private readonly values = new WeakMap<object, unknown>();
  private readonly parents = new WeakMap<object, object>();

  constructor(private readonly shape: RoomShape) {}

  /** Call it with each object that a patch has changed. */
  changed(node: object | undefined): void {
    for (; node; node = this.parents.get(node)) this.values.delete(node);
  }

  snapshot(state: object, seq: number): Snapshot {
    const [entry] = (state as { viewers: Map<string, object> }).viewers.values();
    const { table, ...info } = this.read(this.shape.everyone, state) as Fields;
    const { secret, ...own } = this.read(this.shape.own, must(entry, "viewer's entry")) as Fields;
    return { ...info, ...own, seq, view: { table, secret } } as Snapshot;
  }

  private read(shape: Shape, node: unknown, parent?: object): unknown {
    if (node === undefined || node === null) return shape.nullable ? null : undefined;
    if (typeof node !== "object") return shape.is === "json" ? JSON.parse(node as string) : node;
    if (parent) this.parents.set(node, parent);
    if (!this.values.has(node)) this.values.set(node, this.readParts(shape, node));
    return this.values.get(node);
  }

  private readParts(shape: Shape, node: object): unknown {
    switch (shape.is) {
      case "object": {
        const fields = Object.entries(shape.fields).map(([name, field]) => [
          name,
          this.read(field, (node as Fields)[name], node),
        ]);
        return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
      }
      case "list":
        return [...(node as Iterable<unknown>)].map((item) => this.read(shape.item, item, node));
      case "map":
        return Object.fromEntries(
          [...(node as Map<string, unknown>)].map(([key, item]) => [key, this.read(shape.item, item, node)]),
        );
      case "box":
        return this.read(shape.item, (node as Fields).value, node);
      default:
        return readChunks(node as Map<string, string>);
    }
  }
}

/** A reader that hears of a Colyseus room's changes. It takes the place of the SDK's own callbacks on that room. */
export function typedReader(room: { serializer: object }, shape: RoomShape): TypedReader {
  const reader = new TypedReader(shape);
  const { decoder } = room.serializer as { decoder: { triggerChanges(changes: { ref: object }[]): void } };
  decoder.triggerChanges = (changes) => changes.forEach(({ ref }) => reader.changed(ref));
  return reader;
}
