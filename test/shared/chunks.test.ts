import fc from "fast-check";
import { expect, test } from "vitest";
import { ChunkWriter, readChunks } from "../../shared/protocol/chunks.ts";
import { range } from "../../shared/core/lists.ts";
import { LEAF, oneOf } from "../../shared/core/offers.ts";

const names = fc.constantFrom("a", "b/c", "b", "~1", "", "0", "1", "x;y", "(", "__proto__", "w".repeat(150));
const { words } = fc.letrec((tie) => ({
  words: fc.oneof({ maxDepth: 4 }, fc.constant({}), fc.dictionary(names, tie("words"), { maxKeys: 4 })),
}));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 5 },
    fc.constantFrom(null, undefined, true, 0, 1, "a", "o[]", "w;", "long enough that two of them are split"),
    words,
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(names, tie("value"), { maxKeys: 3 }),
  ),
}));

function watchedWriter(first) {
  const touched = [];
  const writer = new ChunkWriter({ set: (...change) => touched.push(change), delete: (key) => touched.push(key) });
  writer.write(first);
  touched.length = 0;
  return { writer, touched };
}

test("after each of any run of documents, the chunks spell it in its order of keys, and none is left over", () => {
  const documents = fc.array(fc.dictionary(names, fc.oneof(value, fc.jsonValue({ maxDepth: 5 }))));
  const holds = (run) => {
    const chunks = new Map();
    const writer = new ChunkWriter(chunks);
    for (const document of run) {
      writer.write(document);
      const read = new Set();
      const copy = readChunks({ get: (key) => read.add(key) && chunks.get(key) });
      expect(JSON.stringify(copy)).toBe(JSON.stringify(document));
      expect(read.size).toBe(chunks.size);
      expect(writer.write(copy)).toBe(false);
    }
  };
  fc.assert(fc.property(documents, holds), { seed: 1, numRuns: 500 });
});

test("a small change touches one chunk, and no change touches none", () => {
  const table = (at) => ({
    table: {
      prisoners: [1, 2].map((seat) => ({ at: seat === 2 ? at : "10,1", cards: 2, missesTurn: false, shown: [] })),
    },
  });
  const { writer, touched } = watchedWriter(table("10,1"));
  expect([writer.write(table("10,1")), writer.write(table("10,2"))]).toEqual([false, true]);
  expect(touched).toEqual([["/table/prisoners/1/at", '"10,2"']]);
});

test("a list that was changed in place is sent", () => {
  const document = { hand: ["rope"] };
  const { writer, touched } = watchedWriter(document);
  document.hand.push("key");
  writer.write(document);
  expect(touched).toEqual([["", '{"hand":["rope","key"]}']]);
});

test("a small tree of offers is one short chunk, and of a large one only the changed branch is sent", () => {
  const small = watchedWriter({});
  small.writer.write({ go: oneOf(["n", "e"]), rest: LEAF });
  expect(small.touched).toEqual([["", "wgo(n;e;)rest;"]]);

  const large = watchedWriter({ move: oneOf(range(200)), dig: oneOf(["a"]) });
  large.writer.write({ move: oneOf(range(200)), dig: oneOf(["a", "b"]) });
  expect(large.touched).toEqual([["/dig", "wa;b;"]]);
});
