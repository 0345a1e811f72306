import { nth } from "../../../shared/core/lists.ts";
import { RANK } from "../../match/model/result.ts";
import type { PairingRow } from "../../store/club-tables.ts";

export interface Standing {
  player: string;
  place: number;
  points: number;
  played: number;
  opposition: number;
  forfeits: number;
}

/** One round's tables, each by seat, and its byes. */
export interface PlayedRound {
  tables: PairingRow[][];
  byes: string[];
}

export function roundsIn(pairings: PairingRow[]): PlayedRound[] {
  const rounds = new Map<number, { tables: Map<string, PairingRow[]>; byes: string[] }>();
  for (const row of pairings.toSorted(
    (a, b) => a.round - b.round || a.table_number - b.table_number || a.seat - b.seat,
  )) {
    const round = rounds.get(row.round) ?? { tables: new Map<string, PairingRow[]>(), byes: [] };
    rounds.set(row.round, round);
    if (row.match_id === null) round.byes.push(row.player_id);
    else round.tables.set(row.match_id, [...(round.tables.get(row.match_id) ?? []), row]);
  }
  return [...rounds.values()].map(({ tables, byes }) => ({ tables: [...tables.values()], byes }));
}

/** A table has one point. The best ranked share it, but never someone who did not play to the end. Null until then. */
export function pointsAt(table: Pick<PairingRow, "rank">[]): number[] | null {
  const ranks = table.flatMap(({ rank }) => rank ?? []);
  if (ranks.length < table.length) return null;
  const best = Math.min(...ranks);
  return ranks.map((rank) =>
    rank === best && best < RANK.last ? 1 / ranks.filter((each) => each === best).length : 0,
  );
}

/** An organiser who makes someone the winner has excused them. */
export function isForfeit({ forfeited, rank }: PairingRow): boolean {
  return forfeited > 0 && rank !== null && rank !== RANK.won;
}

/** Thirds must add up to a whole. */
const rounded = (points: number): number => Math.round(points * 1000) / 1000;

/** By points, then the opponents' mean points, then fewer forfeits. Those who are level share a place. */
export function standingsOf(players: string[], rounds: PlayedRound[], byePoints: number): Standing[] {
  const tallies = new Map(
    players.map((player) => [player, { player, points: 0, played: 0, forfeits: 0, met: [] as string[] }]),
  );
  for (const { tables, byes } of rounds) {
    for (const tally of byes.flatMap((player) => tallies.get(player) ?? [])) tally.points += byePoints;
    for (const table of tables) {
      for (const [seat, points] of pointsAt(table)?.entries() ?? []) {
        const { player_id } = nth(table, seat);
        const tally = tallies.get(player_id);
        if (!tally) continue;
        tally.points += points;
        tally.played++;
        tally.forfeits += Number(isForfeit(nth(table, seat)));
        tally.met.push(...table.map((row) => row.player_id).filter((other) => other !== player_id));
      }
    }
  }
  const rows = [...tallies.values()].map(({ met, points, ...tally }) => {
    const theirs = met.reduce((sum, other) => sum + (tallies.get(other)?.points ?? 0), 0);
    return { ...tally, place: 0, points: rounded(points), opposition: rounded(theirs / Math.max(1, met.length)) };
  });
  const order = (a: Standing, b: Standing): number =>
    b.points - a.points || b.opposition - a.opposition || a.forfeits - b.forfeits;
  for (const [index, row] of rows.sort(order).entries()) {
    const above = rows[index - 1];
    row.place = above && order(above, row) === 0 ? above.place : index + 1;
  }
  return rows;
}
