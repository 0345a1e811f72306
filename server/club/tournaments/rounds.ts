import { nth, range, ranked } from "../../../shared/core/lists.ts";
import type { Random } from "../../../shared/core/random.ts";

// Who meets whom. The pairing libraries that we know seat only two at a table.

/** Each table lists its players by seat. */
export interface Round {
  tables: string[][];
  byes: string[];
}

/** Meeting someone again costs as much as this difference in points, squared. */
const REPEAT_COST = 1000;
const SWAPS_PER_PLAYER = 1500;
const MOST_SWAPS = 400_000;
const SWAPS_PER_REST = 4000;
/** A swap is with someone this near in the standings. */
const REACH = 48;

/** As few tables as hold everyone, and as alike in size as can be. Only tables of two can leave one over. */
export function tableSizes(players: number, seats: number): number[] {
  const count = Math.min(Math.ceil(players / seats), Math.floor(players / 2));
  const seated = Math.min(players, count * seats);
  return range(count).map((table) => Math.floor(seated / count) + Number(table < seated % count));
}

/** Gives each seat, the first above all, to whoever at the table is furthest behind their share of it. */
export function shareSeats(tables: string[][], earlier: Round[]): string[][] {
  const ahead = new Map<string, number[]>();
  for (const table of earlier.flatMap((round) => round.tables)) {
    for (const [own, player] of table.entries()) {
      const counts = ahead.get(player) ?? [];
      for (const seat of table.keys()) counts[seat] = (counts[seat] ?? 0) + Number(seat === own) - 1 / table.length;
      ahead.set(player, counts);
    }
  }
  return tables.map((table) => {
    const left = [...table];
    return table.map((_, seat) => {
      const next = nth(
        ranked(left, (player) => -(ahead.get(player)?.[seat] ?? 0)),
        0,
      );
      left.splice(left.indexOf(next), 1);
      return next;
    });
  });
}

function meetings(players: string[], earlier: Round[]): Uint8Array[] {
  const index = new Map(players.map((player, at) => [player, at]));
  const met = players.map(() => new Uint8Array(players.length));
  for (const table of earlier.flatMap((round) => round.tables)) {
    const present = table.flatMap((player) => index.get(player) ?? []);
    for (const one of present) for (const other of present) nth(met, one)[other] = (nth(met, one)[other] ?? 0) + 1;
  }
  return met;
}

/**
 * One round for players who are given best first. Tables begin in that order, and are then annealed towards few
 * repeated meetings and, after that, like points. `rest` is awaited now and then.
 */
export async function pairRound(
  standing: { player: string; points: number }[],
  seats: number,
  earlier: Round[],
  random: Random,
  rest: () => Promise<void>,
): Promise<Round> {
  const sizes = tableSizes(standing.length, seats);
  const byesOf = (player: string): number => earlier.filter(({ byes }) => byes.includes(player)).length;
  const spare = standing.length - sizes.reduce((sum, size) => sum + size, 0);
  const byes = ranked(standing.map(({ player }) => player).reverse(), (player) => -byesOf(player)).slice(0, spare);
  const playing = standing.filter(({ player }) => !byes.includes(player));
  const [players, points] = [playing.map(({ player }) => player), playing.map((each) => each.points)];
  const met = meetings(players, earlier);

  let next = 0;
  const tables = sizes.map((size) => range(size).map(() => next++));
  const tableOf = tables.flatMap((table) => table.map(() => table));
  const costAt = (table: number[], player: number, without: number): number => {
    let cost = 0;
    for (const other of table)
      if (other !== without)
        cost += REPEAT_COST * (nth(met, player)[other] ?? 0) ** 2 + (nth(points, player) - nth(points, other)) ** 2;
    return cost;
  };
  const swaps = tables.length > 1 && earlier.length > 0 ? Math.min(MOST_SWAPS, SWAPS_PER_PLAYER * players.length) : 0;
  for (let swap = 0; swap < swaps; swap++) {
    if (swap % SWAPS_PER_REST === 0) await rest();
    const one = random.int(players.length);
    const from = Math.max(0, Math.min(one - REACH, players.length - 2 * REACH));
    const other = from + random.int(Math.min(2 * REACH, players.length));
    const [here, there] = [nth(tableOf, one), nth(tableOf, other)];
    if (here === there) continue;
    const rise =
      costAt(there, one, other) + costAt(here, other, one) - costAt(here, one, one) - costAt(there, other, other);
    const heat = (REPEAT_COST / 2) * (0.02 / REPEAT_COST) ** (swap / swaps);
    if (rise > 0 && random.int(1 << 20) >= Math.exp(-rise / heat) * (1 << 20)) continue;
    here[here.indexOf(one)] = other;
    there[there.indexOf(other)] = one;
    [tableOf[one], tableOf[other]] = [there, here];
  }
  const inOrder = ranked(tables, (table) => -Math.min(...table));
  return {
    tables: shareSeats(
      inOrder.map((table) => table.map((at) => nth(players, at))),
      earlier,
    ),
    byes,
  };
}

/** One stays put while the others turn round them. Every two then meet once, and each has the first seat every other time. */
function circleRound(players: string[], round: number): Round {
  const [fixed = null, ...ring] = players.length % 2 === 0 ? players : [null, ...players];
  const at = (step: number): string | null => nth(ring, (round + step + ring.length) % ring.length);
  const pairs = range((ring.length + 1) / 2).map((step) => {
    const pair = [step === 0 ? fixed : at(step), at(-step)].filter((player) => player !== null);
    return (step || round) % 2 === 0 ? pair : pair.reverse();
  });
  return { tables: pairs.filter((pair) => pair.length === 2), byes: pairs.filter((pair) => pair.length < 2).flat() };
}

/** All the rounds of a league: by default, as many as it takes for everyone to have had a chance to meet. */
export async function roundRobin(
  players: string[],
  seats: number,
  count: number | undefined,
  random: Random,
  rest: () => Promise<void>,
): Promise<Round[]> {
  const needed =
    seats === 2 ? players.length - 1 + (players.length % 2) : Math.ceil((players.length - 1) / (seats - 1));
  const rounds: Round[] = [];
  for (const round of range(count ?? needed)) {
    await rest();
    const level = players.map((player) => ({ player, points: 0 }));
    rounds.push(seats === 2 ? circleRound(players, round) : await pairRound(level, seats, rounds, random, rest));
  }
  return rounds;
}

/** The extra rounds in which someone who joins a league late meets everyone, one table a round. */
export function catchUp(player: string, others: string[], seats: number, earlier: Round[]): Round[] {
  const rounds: Round[] = [];
  for (let from = 0; from < others.length; from += seats - 1)
    rounds.push({
      tables: shareSeats([[player, ...others.slice(from, from + seats - 1)]], [...earlier, ...rounds]),
      byes: [],
    });
  return rounds;
}
