import fc from "fast-check";
import { expect, test } from "vitest";
import { ChunkWriter, readChunks } from "../../shared/chunks.ts";

test("after any run of documents, the chunks are those of the last, in its order of keys", () => {
  const documents = fc.array(fc.dictionary(fc.constantFrom("a", "b/c", "b", "~1", ""), fc.jsonValue({ maxDepth: 5 })), {
    minLength: 1,
  });
  const holds = (run) => {
    const [chunks, fresh] = [new Map(), new Map()];
    const writer = new ChunkWriter(chunks);
    for (const document of run) writer.write(document);
    new ChunkWriter(fresh).write(run.at(-1));
    expect(JSON.stringify(readChunks(chunks))).toBe(JSON.stringify(run.at(-1)));
    expect(chunks).toEqual(fresh);
  };
  fc.assert(fc.property(documents, holds), { seed: 1 });
});

test("a small change touches one chunk, and no change touches none", () => {
  const touched = [];
  const writer = new ChunkWriter({ set: (...change) => touched.push(change), delete: (key) => touched.push(key) });
  const table = (at) => ({
    table: {
      prisoners: [1, 2].map((seat) => ({ at: seat === 2 ? at : "10,1", cards: 2, missesTurn: false, shown: [] })),
    },
  });
  writer.write(table("10,1"));
  touched.length = 0;
  expect([writer.write(table("10,1")), writer.write(table("10,2"))]).toEqual([false, true]);
  expect(touched).toEqual([["/table/prisoners/1/at", '"10,2"']]);
});
