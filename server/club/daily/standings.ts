import type { DAILY, DailyLine, DailyMove, DailyScore, DailyStanding } from "../../../shared/protocol/club/daily.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import { historyOf } from "../../match/archive/history.ts";
import { seatTask } from "../../match/archive/moves.ts";
import type { Call } from "../../platform/routes.ts";
import type { Db } from "../../store/store.ts";
import type { ClubParts } from "../feature.ts";
import { unlessGone } from "../matches/table-acts.ts";
import { scoreCounts, scoreOf, standings, TIER, type Scored } from "./queries.ts";

const PLAYERS_PER_PAGE = 50;
/** Beside the first, which every page has. */
const LINES_PER_PAGE = 4;

export interface Page {
  game: string;
  day: string;
  offset: number;
  viewer: string | undefined;
}

export function scoreIn({ won, rounds, played_out }: Pick<Scored, "won" | "rounds" | "played_out">): DailyScore {
  return { won: won > 0, rounds, playedOut: played_out > 0 };
}

function standingOf(row: Scored, viewer: string | undefined): DailyStanding {
  const { player_id, name, own } = row;
  return { name: own || name, player: Boolean(own), you: player_id === viewer, ...scoreIn(row) };
}

export async function standingsPage(
  db: Db,
  { game, day, offset, viewer }: Page,
): Promise<Given<typeof DAILY.dailyStandings>> {
  const counts = await scoreCounts(db, game, day);
  const howMany = (scores: typeof counts): number => scores.reduce((sum, { count }) => sum + count, 0);
  const ahead = (row: Scored): number =>
    howMany(counts.filter(({ tier, rounds }) => tier < row.tier || (tier === row.tier && rounds < row.rounds)));
  const placeOf = (row: Scored): number | null => (row.tier === TIER.late ? null : 1 + ahead(row));
  const rows = await standings(db, game, day, offset, PLAYERS_PER_PAGE);
  const own = viewer === undefined ? undefined : await scoreOf(db, game, day, viewer);
  const total = howMany(counts);
  return {
    players: rows.map((row) => ({ ...standingOf(row, viewer), place: placeOf(row) })),
    total,
    place: own ? placeOf(own) : null,
    next: offset + PLAYERS_PER_PAGE < total ? String(offset + PLAYERS_PER_PAGE) : null,
  };
}

/** The index of the first move that only one of the lines has. Null if they are the same. */
export function partingOf(line: DailyMove[], other: DailyMove[]): number | null {
  const index = line.findIndex(({ action }, at) => JSON.stringify(action) !== JSON.stringify(other[at]?.action));
  if (index >= 0) return index;
  return line.length < other.length ? line.length : null;
}

/** A line is read from its match, so one whose match has been deleted is left out. */
export async function linesPage(
  { store: { db }, reader, thinker }: ClubParts,
  { game, day, offset, viewer }: Page,
  { caller, signal }: Call,
): Promise<Given<typeof DAILY.dailyLines>> {
  const own = viewer === undefined ? undefined : await scoreOf(db, game, day, viewer);
  const first = own ?? (await standings(db, game, day, 0, 1))[0];
  // One more, in case the first is among them, and another to see whether a page follows.
  const fetched = await standings(db, game, day, offset, LINES_PER_PAGE + 2);
  const others = fetched.filter(({ match_id }) => match_id !== first?.match_id);
  const following = others[LINES_PER_PAGE];
  const lines: DailyLine[] = [];
  for (const row of first ? [first, ...others.slice(0, LINES_PER_PAGE)] : []) {
    const stored = await reader.load(row.match_id).catch(unlessGone);
    if (!stored) continue;
    const { inputs, names } = await historyOf(reader, stored, { who: `reading ${caller.address}`, signal });
    const task = seatTask(stored.match, inputs, stored.match.header.seats.indexOf("human"));
    const moves = await thinker.inSpareTimeFor<DailyMove[]>(caller.address, "moves", task, signal);
    const partsAt = partingOf(moves, lines[0]?.moves ?? moves);
    lines.push({ ...standingOf(row, viewer), match: row.match_id, names, moves, partsAt });
  }
  return { lines, next: following ? String(offset + fetched.indexOf(following)) : null };
}
