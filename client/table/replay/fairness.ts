import { range } from "../../../shared/core/lists.ts";
import type { Seat, Viewer } from "../../../shared/core/play.ts";
import type { Numbered } from "../../../shared/protocol/protocol.ts";
import { hashSeed, KeyedRandom, matchKey } from "../../../shared/core/random.ts";
import type { MatchRecord } from "../../../shared/protocol/record.ts";
import type { MatchMemory } from "../../app/storage.ts";

/** `holds` is null when this browser has nothing to compare. */
export interface Finding {
  check: "hash" | "nonce" | "dice" | "live";
  holds: boolean | null;
  count: number;
}

export interface Audit {
  findings: Finding[];
  /** By seat: how often each face came up. */
  faces: number[][];
}

/** A hash that was first seen after the end proves nothing, though one that is not the seed's still fails. */
function hashHolds({ seed, seedHash }: MatchRecord, seenBefore: string | undefined): boolean | null {
  if (hashSeed(seed) !== (seenBefore ?? seedHash)) return false;
  return seenBefore === undefined ? null : true;
}

/** Recomputes a match's dice, and compares them with the server's history and with what this browser saw at the time. */
export function audit(
  record: MatchRecord,
  events: Numbered[],
  viewer: Viewer,
  seen: Pick<MatchMemory, "seedHash" | "nonces" | "rolls">,
): Audit {
  const stream = new KeyedRandom(matchKey(record.seed, record.nonces));
  const rolls = events.flatMap((event) =>
    event.dice ? { ...(event as Numbered & { seat?: Seat }), due: event.dice.map(() => stream.die()) } : [],
  );
  const due = rolls.flatMap((roll) => roll.due);
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const nonces = Object.entries(seen.nonces);
  const live = Object.entries(seen.rolls).filter(([key]) => key.startsWith(`${viewer}:`));
  const dueAt = new Map(rolls.map((roll) => [`${viewer}:${roll.seq}`, roll.due]));
  const all = <T>(list: T[], test: (item: T) => boolean): boolean | null =>
    list.length === 0 ? null : list.every(test);
  return {
    findings: [
      { check: "hash", count: 1, holds: hashHolds(record, seen.seedHash) },
      {
        check: "nonce",
        count: nonces.length,
        holds: all(nonces, ([seat, nonce]) => record.nonces[Number(seat)] === nonce),
      },
      {
        check: "dice",
        count: due.length,
        holds: same(due, record.dice) && rolls.every((roll) => same(roll.dice, roll.due)),
      },
      { check: "live", count: live.length, holds: all(live, ([key, dice]) => same(dueAt.get(key), dice)) },
    ],
    faces: record.seats.map((_, seat) => {
      const own = rolls.filter((roll) => roll.seat === seat).flatMap((roll) => roll.due);
      return range(6).map((face) => own.filter((die) => die === face + 1).length);
    }),
  };
}
