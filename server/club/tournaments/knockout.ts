import { nth, range } from "../../../shared/core/lists.ts";
import { pointsAt, type PlayedRound, type Standing } from "./standings.ts";

// A knockout: one player goes through from each table. All of it follows from its draw and the rounds so far.

/** A table with no single winner is played so often in all, and then the best seed goes through. */
const TRIES = 2;

/** It is stored as JSON. */
export interface Draw {
  /** How many rounds of a Swiss came before. */
  after: number;
  /** The best first. */
  seeds: string[];
}

/** One place in the bracket. A player who is alone in it has a bye. */
export interface Tie {
  /** Null for one who is still to come from the stage before. */
  players: (string | null)[];
  matches: string[];
  /** Those who can still go through. It is empty if nobody played to the end. */
  left: string[];
  isDecided: boolean;
}

export interface Bracket {
  /** The last is the final. */
  stages: Tie[][];
  /** The tables of the next round, if it can be paired now. */
  next: string[][];
  /** With the rounds that are still to come, if no more tables are played again. */
  rounds: number;
}

/** Deals the seeds to and fro, so that the best meet last and get the byes. */
function firstTables(seeds: string[], seats: number, room: number): string[][] {
  if (room <= seats) return [seeds];
  const partOf = (index: number): number =>
    Math.floor(index / seats) % 2 === 0 ? index % seats : seats - 1 - (index % seats);
  return range(seats).flatMap((part) =>
    firstTables(
      seeds.filter((_, index) => partOf(index) === part),
      seats,
      room / seats,
    ),
  );
}

function tieOf(players: Tie["players"]): Tie {
  const left = players.filter((player) => player !== null);
  return { players, matches: [], left, isDecided: !players.includes(null) && left.length <= 1 };
}

function stageAfter(ties: Tie[], seats: number): Tie[] {
  return range(ties.length / seats).map((place) =>
    tieOf(ties.slice(place * seats, (place + 1) * seats).flatMap(({ left, isDecided }) => (isDecided ? left : null))),
  );
}

function noteRound(tie: Tie, { tables }: PlayedRound, isLastTry: boolean, seeds: string[]): void {
  const table = tables.find((each) => each.some(({ player_id }) => tie.left.includes(player_id)));
  if (!table) return;
  const { match_id, made } = nth(table, 0);
  if (made && match_id) tie.matches.push(match_id);
  const points = pointsAt(table);
  if (!points) return;
  const winners = table.filter((_, seat) => nth(points, seat) > 0).map(({ player_id }) => player_id);
  tie.left = seeds.filter((player) => winners.includes(player)).slice(0, isLastTry ? 1 : undefined);
  tie.isDecided = tie.left.length <= 1;
}

export function bracketOf({ after, seeds }: Draw, seats: number, rounds: PlayedRound[]): Bracket {
  let room = seats;
  while (room < seeds.length) room *= seats;
  const bracket: Bracket = { stages: [], next: [], rounds: after };
  let isWaiting = false;
  for (let ties = firstTables(seeds, seats, room).map(tieOf); ; ties = stageAfter(ties, seats)) {
    bracket.stages.push(ties);
    if (isWaiting) bracket.rounds++;
    for (let tries = 1; !isWaiting && ties.some(({ isDecided }) => !isDecided); tries++) {
      const open = ties.filter(({ isDecided }) => !isDecided);
      const round = rounds[bracket.rounds++];
      if (round) for (const tie of open) noteRound(tie, round, tries === TRIES, seeds);
      else bracket.next = open.map(({ left }) => left);
      // A cancelled tournament has lost the tables that were never made.
      isWaiting = !round || round.tables.length < open.length || round.tables.some((table) => !pointsAt(table));
    }
    if (ties.length === 1) return bracket;
  }
}

/** Whoever got further is placed higher, and those who went out at one stage share a place. The rest keep their order. */
export function placedBy({ stages }: Bracket, standings: Standing[]): Standing[] {
  const reached = new Map<string | null, number>();
  for (const [index, ties] of stages.entries()) {
    for (const { players, left, isDecided } of ties) {
      for (const player of players) reached.set(player, index + 1);
      for (const player of isDecided ? left : []) reached.set(player, index + 2);
    }
  }
  const stageOf = ({ player }: Standing): number => reached.get(player) ?? 0;
  const sorted = standings.toSorted((a, b) => stageOf(b) - stageOf(a));
  const places = new Map<string, number>();
  return sorted.map((row, index) => {
    const level = stageOf(row) > 0 ? `stage ${stageOf(row)}` : `place ${row.place}`;
    if (!places.has(level)) places.set(level, index + 1);
    return { ...row, place: places.get(level) ?? row.place };
  });
}
