import { ArraySchema, FieldBuilder, MapSchema, schema, type Schema, type StateView } from "@colyseus/schema";
import { ChunkWriter } from "../../../shared/protocol/chunks.ts";
import type { Shape } from "../../../shared/protocol/typed.ts";

type Fields = Record<string, unknown>;
export type SchemaClass = new () => Schema;

/** What one reconciliation has done so far. Under a `view`, each new list or map must be added to it. */
export interface Pass {
  changed: boolean;
  view?: StateView;
}

/** A value that is a node of the state: how to make an empty one, and how to change one that holds `before`. */
interface Container {
  make(): object;
  fill(node: never, value: never, before: never, pass: Pass): void;
}

/** A shape's Colyseus type. A plain value has no `container`. */
interface Kind {
  type: unknown;
  container?: Container;
  isJson?: true;
  /** A box stays when its value is null. */
  isBox?: true;
}

/** A field of a class. None has a default, so that all begin unset. */
function fieldOf(type: unknown): unknown {
  return new FieldBuilder(type as never).optional();
}

/**
 * A new list or map stays empty for a view until it is added to it. Adding it also queues its parents to be sent again,
 * which would swap or double their items. The patch has all that is new anyway, so that queue is dropped.
 */
function reveal(node: ArraySchema | MapSchema, view: StateView): void {
  view.add(node);
  view.changes.clear();
}

/** Whether two JSON values are equal. Reading Colyseus's nodes costs many times as much, so only what differs is put. */
function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  if (Array.isArray(one))
    return Array.isArray(other) && one.length === other.length && one.every((item, at) => same(item, other[at]));
  for (const name in one) if (!same((one as Fields)[name], (other as Fields)[name])) return false;
  for (const name in other) if (!(name in one)) return false;
  return !Array.isArray(other);
}

/** Puts a value at one place of a node. A node that is there is kept, so no id ever follows a piece or a card. */
function put(
  { container, isJson, isBox }: Kind,
  old: unknown,
  [value, before]: [unknown, unknown],
  set: (next: unknown) => void,
  pass: Pass,
): void {
  if (container && value !== undefined && (isBox || value !== null)) {
    const node = old ?? container.make();
    if (node !== old) {
      set(node);
      pass.changed = true;
      if (pass.view && (node instanceof ArraySchema || node instanceof MapSchema)) reveal(node, pass.view);
    }
    return container.fill(node as never, value as never, (node === old ? before : undefined) as never, pass);
  }
  const next = isJson ? JSON.stringify(value) : (value ?? undefined);
  if (next === old) return;
  set(next);
  pass.changed = true;
}

function objectKind(shapes: Record<string, Shape>, more: object = {}): Kind & { container: Container } {
  const fields = Object.entries(shapes).map(([name, shape]) => ({ name, kind: kindOf(shape) }));
  const builders = fields.map(({ name, kind }) => [name, fieldOf(kind.type)]);
  const Class = schema({ ...Object.fromEntries(builders), ...more } as never) as unknown as SchemaClass;
  function fill(node: Fields, value: Fields, before: Fields | undefined, pass: Pass): void {
    for (const { name, kind } of fields) {
      const [now, then] = [value[name], before?.[name]];
      if (!same(now, then)) put(kind, node[name], [now, then], (next) => (node[name] = next), pass);
    }
  }
  return { type: Class, container: { make: () => new Class(), fill } };
}

function listKind(item: Kind): Kind {
  function fill(node: ArraySchema<unknown>, values: unknown[], before: unknown[] = [], pass: Pass): void {
    const old = node.toArray();
    for (let count = old.length; count > values.length; count--) node.pop();
    pass.changed ||= old.length > values.length;
    for (const [index, value] of values.entries()) {
      const set = (next: unknown): unknown => (index < old.length ? (node[index] = next) : node.push(next));
      if (!same(value, before[index])) put(item, old[index], [value, before[index]], set, pass);
    }
  }
  return { type: { array: item.type }, container: { make: () => new ArraySchema(), fill } };
}

function mapKind(item: Kind): Kind {
  function fill(node: MapSchema<unknown>, values: Fields, before: Fields | undefined, pass: Pass): void {
    let count = 0;
    for (const key in values) {
      const [now, then] = [values[key], before?.[key]];
      if (!same(now, then)) put(item, node.get(key), [now, then], (next) => node.set(key, next), pass);
      count++;
    }
    if (node.size === count) return;
    for (const key of [...node.keys()]) if (!Object.hasOwn(values, key)) node.delete(key);
    pass.changed = true;
  }
  return { type: { map: item.type }, container: { make: () => new MapSchema(), fill } };
}

function chunksKind(): Kind {
  const writers = new WeakMap<object, ChunkWriter>();
  function fill(node: MapSchema<string>, value: object, _before: unknown, pass: Pass): void {
    const writer = writers.get(node) ?? new ChunkWriter(node);
    writers.set(node, writer);
    if (writer.write(value)) pass.changed = true;
  }
  return { type: { map: "string" }, container: { make: () => new MapSchema(), fill } };
}

function kindOf(shape: Shape): Kind {
  switch (shape.is) {
    case "object":
      return objectKind(shape.fields);
    case "list":
      return listKind(kindOf(shape.item));
    case "map":
      return mapKind(kindOf(shape.item));
    case "box": {
      const { type, container } = objectKind({ value: shape.item });
      const fill = (node: never, value: unknown, before: unknown, pass: Pass): void =>
        container.fill(node, { value } as never, { value: before } as never, pass);
      return { type, container: { make: () => container.make(), fill }, isBox: true };
    }
    case "chunks":
      return chunksKind();
    case "json":
      return { type: "string", isJson: true };
    default:
      return { type: shape.is };
  }
}

/**
 * The Colyseus class of an object's shape, with any `more` fields, and how to make an instance equal to a plain value.
 * That value is kept to compare with the next, so nothing may change it afterwards.
 */
export function classOf(
  shape: Shape,
  more?: object,
): { Class: SchemaClass; write(node: Schema, value: object, view?: StateView): boolean } {
  const { type, container } = objectKind(shape.is === "object" ? shape.fields : {}, more);
  const written = new WeakMap<Schema, object>();
  return {
    Class: type as SchemaClass,
    write(node, value, view) {
      const pass = { changed: false, view };
      container.fill(node as never, value as never, written.get(node) as never, pass);
      written.set(node, value);
      return pass.changed;
    },
  };
}
