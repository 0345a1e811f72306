import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { hashSeed, KeyedRandom, matchKey, seededRandom } from "../../shared/core/random.ts";

const sha256 = (...parts) =>
  createHash("sha256")
    .update(Buffer.concat(parts.map((part) => Buffer.from(part))))
    .digest();
const SEED = "00ff".repeat(16);

test("the hash and the dice are as docs/records.md says", () => {
  const seed = Buffer.from(SEED, "hex");
  const key = sha256(seed, '["a","é"]');
  const expected = range(16).map((index) => (sha256(key, `dice:${index >> 3}`).readUInt32BE(4 * (index % 8)) % 6) + 1);
  const random = new KeyedRandom(matchKey(SEED, ["a", "é"]));
  expect(range(16).map(() => (random.shuffle([1, 2, 3]), random.die()))).toEqual(expected);
  expect(hashSeed(SEED)).toBe(sha256(seed).toString("hex"));
});

test("a bound that does not divide 2^32 has no bias", () => {
  // With a plain modulo, the lowest third of this range would come up half of the time.
  const random = seededRandom(1);
  const low = range(6000).filter(() => random.int(3 * 2 ** 30) < 2 ** 30).length;
  expect(Math.abs(low - 2000)).toBeLessThan(120);
});

test("every order of a shuffle is about as likely", () => {
  const random = seededRandom(1);
  const orders = range(6000).map(() => random.shuffle([1, 2, 3]).join(""));
  const counts = [...new Set(orders)].map((order) => orders.filter((each) => each === order).length);
  expect(counts.map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
});
