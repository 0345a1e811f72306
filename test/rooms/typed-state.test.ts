import { Encoder, Reflection } from "@colyseus/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { library } from "../../server/cli/library.ts";
import { shapeOf } from "../../server/rooms/typed/shapes.ts";
import { classesOf, TypedState } from "../../server/rooms/typed/typed-state.ts";
import { typedReader } from "../../shared/protocol/typed.ts";
import { LONG } from "../kit/server.ts";

// Any run of views must come back from Colyseus as it went in, through each viewer's StateView, whenever they join.

Encoder.BUFFER_SIZE = 1 << 20;
const RUNS = { seed: 16, numRuns: LONG ? 1000 : 20, endOnFailure: true };
const SEATS = [0, 1, null];

/** Every construct that a declaration may use, and those that Colyseus gets wrong by itself. */
const everything = z.object({
  ints: z.array(z.int()),
  holes: z.array(z.int().nullable()),
  grid: z.array(z.array(z.string())),
  fraction: z.number(),
  maybe: z.object({ list: z.array(z.boolean()), note: z.string().optional() }).nullable(),
  pieces: z.array(z.object({ at: z.int(), hand: z.array(z.enum(["a", "b"])) }).nullable()),
  byName: z.record(z.string(), z.array(z.int())),
  byEnum: z.record(z.enum(["x", "y"]), z.int().nullable()),
  either: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("one"), n: z.int().nullable() }),
    z.object({ kind: z.literal("two"), all: z.array(z.int()) }),
  ]),
});

/** Small values, so that one view is often much like the one before. */
function valuesOf(shape) {
  const word = fc.constantFrom("", "a", "b", "é😀");
  // A box in an object is a field that only some members of a union have.
  const mayLack = (field) => (field.is === "box" ? fc.option(valuesOf(field), { nil: undefined }) : valuesOf(field));
  const values = {
    string: () => word,
    number: () => fc.oneof(fc.integer({ min: -1, max: 2 }), fc.constant(1_800_000_000_000)),
    float64: () => fc.constantFrom(0, 0.1, 1 / 3, 1_800_000_000_001),
    boolean: () => fc.boolean(),
    json: () => fc.record({ key: word }),
    chunks: () => fc.dictionary(fc.constantFrom("a", "b", "1,2"), fc.constantFrom({}, { c: {} })),
    object: () =>
      fc.record(Object.fromEntries(Object.entries(shape.fields).map(([name, field]) => [name, mayLack(field)]))),
    list: () => fc.array(valuesOf(shape.item), { maxLength: 4 }),
    map: () => fc.dictionary(fc.constantFrom("1,1", "2,1", "k"), valuesOf(shape.item)),
    box: () => valuesOf(shape.item),
  }[shape.is]();
  return shape.nullable ? fc.option(values, { freq: 4 }) : values;
}

/** A room with no sockets, which encodes as Colyseus's serializer does. */
function roomOf(declarations) {
  const state = new TypedState(declarations, SEATS.length);
  const encoder = new Encoder(state.root);
  const views = SEATS.map((viewer) => state.addViewer(viewer));
  for (const view of views) view.changes.clear();
  const clients = [];
  const receive = (client, bytes) => {
    client.bytes.push(Buffer.from(bytes).toString("hex"));
    client.decoder.decode(bytes);
  };
  return {
    clients,
    write({ table, ...info }, owns) {
      state.writePublic({ info, table });
      for (const [index, own] of owns.entries()) state.writeOwn(SEATS[index], own);
      const it = { offset: 0 };
      encoder.encode(it);
      const shared = it.offset;
      const patches = views.map((view) => encoder.encodeView(view, shared, it));
      for (const client of clients) receive(client, patches[client.index]);
      encoder.discardChanges();
    },
    join(index) {
      const decoder = Reflection.decode(Reflection.encode(encoder));
      const client = {
        index,
        decoder,
        bytes: [],
        reader: typedReader({ serializer: { decoder } }, classesOf(declarations).shape),
      };
      const it = { offset: 0 };
      encoder.encodeAll(it);
      receive(client, encoder.encodeAllView(views[index], it.offset, { ...it }));
      clients.push(client);
    },
  };
}

function stepsOf(declarations) {
  const { everyone, own } = classesOf(declarations).shape;
  const owns = fc.array(valuesOf(own), { minLength: SEATS.length, maxLength: SEATS.length });
  return fc.array(fc.record({ everyone: valuesOf(everyone), owns, others: owns, joins: fc.nat(SEATS.length - 1) }), {
    minLength: 2,
    maxLength: 8,
  });
}

const DECLARATIONS = [
  { id: "every construct", schemas: { table: everything, secret: everything } },
  ...library.current,
];

test.each(DECLARATIONS)("views of $id come back as they were written", ({ schemas }) => {
  const roundTrip = (steps) => {
    const room = roomOf(schemas);
    for (const { everyone, owns, joins } of steps) {
      room.write(everyone, owns);
      room.join(joins);
      for (const { index, decoder, reader } of room.clients) {
        const [{ table, ...info }, { secret, ...own }] = [everyone, owns[index]];
        expect(reader.snapshot(decoder.state, 0)).toEqual({ ...info, ...own, seq: 0, view: { table, secret } });
      }
    }
  };
  fc.assert(fc.property(stepsOf(schemas), roundTrip), RUNS);
});

test.each(DECLARATIONS)(
  "a viewer of $id gets the same bytes, ids included, whatever the others' entries do",
  ({ schemas }) => {
    const sameBytes = (steps) => {
      const rooms = [roomOf(schemas), roomOf(schemas)];
      for (const { everyone, owns, others } of steps) {
        rooms[0].write(everyone, owns);
        rooms[1].write(everyone, others.with(1, owns[1]));
        for (const room of rooms) room.join(1);
      }
      expect(rooms[1].clients.map(({ bytes }) => bytes)).toEqual(rooms[0].clients.map(({ bytes }) => bytes));
    };
    fc.assert(fc.property(stepsOf(schemas), sameBytes), { ...RUNS, numRuns: RUNS.numRuns / 4 });
  },
);

test("a part that has not changed is read as the same object", () => {
  const [{ schemas }] = DECLARATIONS;
  const [[{ everyone, owns }]] = fc.sample(stepsOf(schemas), RUNS).filter(([first]) => first.everyone.table);
  const room = roomOf(schemas);
  room.write(everyone, owns);
  room.join(0);
  const table = () => room.clients[0].reader.snapshot(room.clients[0].decoder.state, 0).view.table;
  const before = table();
  room.write({ ...everyone, table: { ...everyone.table, ints: [7] } }, owns);
  expect([table().ints, table().grid === before.grid]).toEqual([[7], true]);
});

test.each([
  [z.object({ a: z.int().nullable().optional() }), "both optional and nullable"],
  [z.union([z.object({ a: z.int() }), z.object({ a: z.string() })]), "one type"],
  [z.object({ a: z.date() }), "ZodDate"],
])("a declaration that would not come back is refused (case %#)", (declared, cause) => {
  expect(() => shapeOf(declared)).toThrow(cause);
});
