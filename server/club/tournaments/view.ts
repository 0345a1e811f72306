import { nth } from "../../../shared/core/lists.ts";
import type { Tournament } from "../../../shared/protocol/club/tournaments.ts";
import type { Resource } from "../../platform/feed.ts";
import type { Db } from "../../store/store.ts";
import { tournamentTopic } from "../../store/topics.ts";
import { namesOf } from "../players/queries/players.ts";
import { NAMES } from "../topics.ts";
import { announcementsOf, dueSeatsIn, loadTournament, luckInRound } from "./queries.ts";
import { isForfeit, pointsAt, type PlayedRound } from "./standings.ts";
import {
  bracketIn,
  checkInFrom,
  drawIn,
  standingsIn,
  whyNotJoin,
  type Heading,
  type TournamentState,
} from "./state.ts";

const ANNOUNCEMENTS_SHOWN = 20;

export type View = Omit<Tournament, "version">;
export type Summary = Pick<
  Tournament,
  "id" | "title" | "game" | "format" | "seats" | "status" | "cancelled" | "startAt"
>;

export function summaryOf({ row: { id, status, cancelled }, settings }: Heading): Summary {
  const { title, game, format, seats, startAt = null } = settings;
  return { id, title, game, format, seats, status, cancelled: cancelled > 0, startAt };
}

/** A round shows once all its matches can be opened. */
function shownRounds(rounds: PlayedRound[]): PlayedRound[] {
  const hidden = rounds.findIndex(({ tables }) => tables.length === 0 || tables.some((table) => !nth(table, 0).made));
  return hidden < 0 ? rounds : rounds.slice(0, hidden);
}

async function luckOver(db: Db, id: string, rounds: number, rest: () => Promise<void>): Promise<Map<string, number>> {
  const totals = new Map<string, number>();
  for (let round = 1; round <= rounds; round++) {
    const lucks = await luckInRound(db, id, round);
    for (const [player, luck] of lucks) totals.set(player, (totals.get(player) ?? 0) + luck);
    if (lucks.length > 100) await rest();
  }
  return new Map([...totals].map(([player, total]) => [player, Math.round(1000 * total) / 1000]));
}

function bracketView(state: TournamentState, nameOf: (player: string) => string): View["bracket"] {
  const seeds = drawIn(state)?.seeds ?? [];
  const stages = bracketIn(state)?.stages.map((ties) =>
    ties.map(({ players, matches, left, isDecided }) => ({
      players: players.map((player) =>
        player === null ? null : { name: nameOf(player), seed: seeds.indexOf(player) + 1, out: !left.includes(player) },
      ),
      matches,
      decided: isDecided,
    })),
  );
  return stages ?? null;
}

async function viewOf(db: Db, id: string, rest: () => Promise<void>): Promise<View> {
  const state = await loadTournament(db, id, rest);
  const { row, settings, entrants } = state;
  const rounds = shownRounds(state.rounds);
  await rest();
  const nameOf = await namesOf(db, [row.organiser_id, ...entrants.map(({ player_id }) => player_id)]);
  const due = await dueSeatsIn(db, id);
  const luck = await luckOver(db, id, rounds.length, rest);
  await rest();
  const {
    clock,
    rated,
    playersOnly = false,
    holidays = true,
    options = {},
    startAt = 0,
    broadcast = null,
    knockout = null,
  } = settings;
  const gatherUntil = row.gather_until ?? 0;
  return {
    ...summaryOf(state),
    ...{ clock, rated, playersOnly, holidays, options, broadcast, knockout },
    bracket: bracketView(state, nameOf),
    organiser: nameOf(row.organiser_id),
    fixedRounds: settings.rounds ?? null,
    plannedRounds:
      (settings.format === "swiss" && row.bracket === null ? settings.rounds : undefined) ??
      row.rounds ??
      settings.rounds ??
      null,
    checkInFrom: checkInFrom(state),
    gatherUntil: row.status === "open" && gatherUntil > startAt ? gatherUntil : null,
    joinable:
      whyNotJoin(
        state,
        entrants.filter(({ withdrawn }) => !withdrawn),
      ) === null,
    entrants: entrants.map((each) => ({
      name: nameOf(each.player_id),
      checkedIn: each.checked_in > 0,
      withdrawn: each.withdrawn > 0,
      removed: each.removed > 0,
    })),
    announcements: await announcementsOf(db, id, ANNOUNCEMENTS_SHOWN),
    rounds: rounds.map(({ tables, byes }) => ({
      byes: byes.map(nameOf),
      matches: tables.map((table) => ({
        id: nth(table, 0).match_id ?? "",
        players: table.map(({ player_id }) => nameOf(player_id)),
        due: table.filter(({ match_id, seat }) => due.has(`${match_id} ${seat}`)).map(({ seat }) => seat),
        points: pointsAt(table),
        forfeits: table.filter(isForfeit).map(({ seat }) => seat),
        corrected: nth(table, 0).corrected > 0,
      })),
    })),
    standings: standingsIn({ ...state, rounds }).map(({ player, ...standing }) => ({
      name: nameOf(player),
      ...standing,
      luck: luck.get(player) ?? null,
    })),
  };
}

export function tournamentResource(db: Db, id: string): Resource<View> {
  return { key: tournamentTopic(id), topics: [tournamentTopic(id), NAMES], build: (rest) => viewOf(db, id, rest) };
}
