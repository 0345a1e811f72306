import fc from "fast-check";
import { expect, test } from "vitest";
import { catchUp, pairRound, roundRobin } from "../../server/club/tournaments/rounds.ts";
import { pointsAt, standingsOf } from "../../server/club/tournaments/standings.ts";
import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { LONG } from "../kit/server.ts";

const RUNS = {
  seed: 20,
  numRuns: LONG ? 400 : 40,
  examples: [
    [2, 2],
    [3, 6],
    [13, 4],
    [64, 2],
    [64, 6],
  ],
};
const field = [fc.integer({ min: 2, max: 64 }), fc.integer({ min: 2, max: 6 })];
const named = (count) => range(count).map((index) => `p${index}`);
const breathe = async () => undefined;

function pairsIn(rounds) {
  return rounds.flatMap(({ tables }) =>
    tables.flatMap((table) =>
      table.flatMap((one) => table.filter((other) => one < other).map((other) => `${one} ${other}`)),
    ),
  );
}

function expectSound(rounds, players, seats) {
  for (const { tables, byes } of rounds) {
    expect([...tables.flat(), ...byes].sort()).toEqual([...players].sort());
    const sizes = tables.map((table) => table.length);
    expect([
      Math.min(...sizes) >= 2,
      Math.max(...sizes) <= seats,
      Math.max(...sizes) - Math.min(...sizes) <= 1,
    ]).toEqual([true, true, true]);
    expect(byes).toHaveLength(seats === 2 ? players.length % 2 : 0);
  }
  const byes = rounds.flatMap((round) => round.byes);
  expect(new Set(byes).size).toBe(Math.min(byes.length, players.length));
  // The first seat, which in Colditz is the German's.
  for (const player of players) {
    const tables = rounds.flatMap((round) => round.tables).filter((table) => table.includes(player));
    const ahead = tables.reduce((sum, table) => sum + Number(table[0] === player) - 1 / table.length, 0);
    expect(Math.abs(ahead)).toBeLessThanOrEqual(2);
  }
}

test("a Swiss seats everyone once a round, shares out byes and the first seat, and repeats no meeting while there is room", async () => {
  const swiss = async (count, seats) => {
    const [random, players, rounds] = [seededRandom(`${count} ${seats}`), named(count), []];
    const standing = players.map((player) => ({ player, points: 0 }));
    for (let round = 0; round < Math.min(4, Math.ceil(Math.log2(count))); round++) {
      rounds.push(
        await pairRound(
          standing.toSorted((a, b) => b.points - a.points),
          seats,
          rounds,
          random,
          breathe,
        ),
      );
      for (const table of rounds.at(-1).tables) standing[players.indexOf(random.pick(table))].points++;
    }
    expectSound(rounds, players, seats);
    const pairs = pairsIn(rounds);
    if (seats === 2 || count >= 3 * seats * seats) expect(new Set(pairs).size).toBe(pairs.length);
  };
  await fc.assert(fc.asyncProperty(...field, swiss), RUNS);
});

test("in a round-robin every two meet once at tables of two, and most do at larger ones", async () => {
  const league = async (count, seats) => {
    const players = named(count);
    const rounds = await roundRobin(players, seats, undefined, seededRandom(count), breathe);
    expectSound(rounds, players, seats);
    const [pairs, all] = [pairsIn(rounds), (count * (count - 1)) / 2];
    if (seats === 2) expect([pairs.length, new Set(pairs).size]).toEqual([all, all]);
    else expect(new Set(pairs).size / all).toBeGreaterThan(0.65);
    expect(new Set(catchUp("late", players, seats, rounds).flatMap(({ tables }) => tables.flat())).size).toBe(
      count + 1,
    );
  };
  await fc.assert(fc.asyncProperty(...field, league), { ...RUNS, numRuns: LONG ? 100 : 15 });
});

test("a Swiss pairs like with like", async () => {
  const standing = named(8).map((player, index) => ({ player, points: index < 4 ? 1 : 0 }));
  const earlier = [{ tables: range(4).map((index) => [`p${index}`, `p${index + 4}`]), byes: [] }];
  const { tables } = await pairRound(standing, 2, earlier, seededRandom(1), breathe);
  expect(tables.map((table) => table.filter((player) => player < "p4").length)).toEqual([2, 2, 0, 0]);
});

test("a table's point goes to its best who played to the end, and ties are broken by opponents and then forfeits", () => {
  const ranks = (...all) => all.map((rank) => ({ rank }));
  expect([ranks(2, 1), ranks(2, 2, 3), ranks(3, 3), ranks(1, null)].map(pointsAt)).toEqual([
    [0, 1],
    [0.5, 0.5, 0],
    [0, 0],
    null,
  ]);
  const table = (...seats) => seats.map(([player_id, rank]) => ({ player_id, rank }));
  const rounds = [
    { tables: [table(["a", 1], ["b", 2]), table(["c", 1], ["d", 3])], byes: [] },
    { tables: [table(["a", 1], ["c", 2]), table(["b", 1], ["d", 2])], byes: [] },
  ];
  expect(
    standingsOf(["d", "c", "b", "a"], rounds, 1).map(({ player, place, points, opposition }) => [
      player,
      place,
      points,
      opposition,
    ]),
  ).toEqual([
    ["a", 1, 2, 1],
    ["c", 2, 1, 1],
    ["b", 2, 1, 1],
    ["d", 4, 0, 1],
  ]);
});
