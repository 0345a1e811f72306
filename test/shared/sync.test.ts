import { expect, test } from "vitest";
import { SyncPacker, SyncReader } from "../../shared/protocol/sync.ts";

const moved = (seat, path) => ({ type: "moved", seat, path });

test("an event's names are sent once, and its number follows from the last", () => {
  const [packer, reader] = [new SyncPacker(), new SyncReader()];
  const messages = [packer.pack(7, [moved(0, ["a"]), moved(1, [])]), packer.pack(8, [moved(2, ["b"])])];
  expect(JSON.stringify(messages)).toBe('[[7,[[0,0,["a"]],[0,1,[]]],[0,"moved","seat","path"]],[8,[[0,2,["b"]]]]]');
  expect(messages.flatMap((message) => reader.read(message).events)).toEqual([
    { seq: 6, ...moved(0, ["a"]) },
    { seq: 7, ...moved(1, []) },
    { seq: 8, ...moved(2, ["b"]) },
  ]);
});

test("events of one type keep their own fields, across a new packer too", () => {
  const events = [
    { type: "drew", seat: 0, card: "rope" },
    { type: "drew", seat: 1 },
    { type: "drew", pile: 2, seat: 1 },
    { type: "drew" },
  ];
  const reader = new SyncReader();
  for (const told of [events, events.toReversed()]) {
    const packer = new SyncPacker();
    for (const event of [...told, ...told])
      expect(reader.read(packer.pack(1, [event]))).toStrictEqual({ seq: 1, events: [{ seq: 1, ...event }] });
  }
});
