import { expect, test } from "vitest";
import { audit } from "../../client/table/replay/fairness.ts";
import { eventsFor } from "../../server/engine/effects.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { script } from "../kit/players.ts";

const { play } = script(chillon, 2, { tries: 1 });
const record = play.record();
const events = eventsFor(play.told, 0).map((event, index) => ({ ...event, seq: index + 1 }));
const roll = events.find(({ type }) => type === "rolled");
const seen = { seedHash: record.seedHash, nonces: { 0: "" }, rolls: { [`0:${roll.seq}`]: roll.dice } };
const otherDie = [(roll.dice[0] % 6) + 1];
const failed = (...given) => audit(...given).findings.flatMap(({ check, holds }) => (holds ? [] : check));

test("an honest match holds, and every die is counted for its player", () => {
  expect(failed(record, events, 0, seen)).toEqual([]);
  expect(
    audit(record, events, 0, seen)
      .faces.flat()
      .reduce((sum, count) => sum + count),
  ).toBe(record.dice.length);
});

test("each way of cheating fails its own check", () => {
  expect(failed(record, events, 0, { ...seen, seedHash: "another" })).toEqual(["hash"]);
  expect(failed(record, events, 0, { ...seen, nonces: { 0: "left out" } })).toEqual(["nonce"]);
  expect(failed(record, events.with(roll.seq - 1, { ...roll, dice: otherDie }), 0, seen)).toEqual(["dice"]);
  expect(failed(record, events, 0, { ...seen, rolls: { [`0:${roll.seq}`]: otherDie } })).toEqual(["live"]);
});

test("a browser that came after the end is not told that it saw the hash, and still catches a false one", () => {
  const hashOf = (given) => audit(given, events, 0, { nonces: {}, rolls: {} }).findings[0].holds;
  expect([hashOf(record), hashOf({ ...record, seedHash: "another" })]).toEqual([null, false]);
});
