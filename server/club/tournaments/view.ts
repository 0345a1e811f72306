import { stringify } from "csv-stringify/sync";
import { nth } from "../../../shared/core/lists.ts";
import type { Tournament } from "../../../shared/protocol/club/tournaments.ts";
import { Refusal } from "../../platform/errors.ts";
import { hash } from "../../platform/tokens.ts";
import type { Db } from "../../store/store.ts";
import { namesOf } from "../players/directory.ts";
import { luckIn } from "../review/luck.ts";
import { pointsAt } from "./standings.ts";
import { loadTournament, standingsIn, type TournamentState } from "./state.ts";

const ANNOUNCEMENTS_SHOWN = 20;
const CALENDAR_HOURS = 3;

type Summary = Pick<Tournament, "id" | "title" | "game" | "format" | "seats" | "status" | "startAt">;

export function summaryOf({ row: { id, status }, settings }: Pick<TournamentState, "row" | "settings">): Summary {
  const { title, game, format, seats, startAt = null } = settings;
  return { id, title, game, format, seats, status, startAt };
}

export async function viewOf(db: Db, id: string): Promise<Tournament> {
  const state = await loadTournament(db, id);
  const { row, settings, entrants } = state;
  const nameOf = await namesOf(db, [row.organiser_id, ...entrants.map(({ player_id }) => player_id)]);
  const dueSeats = await db
    .selectFrom("pairings")
    .innerJoin("seats", (join) =>
      join.onRef("seats.match_id", "=", "pairings.match_id").onRef("seats.seat", "=", "pairings.seat"),
    )
    .select(["seats.match_id", "seats.seat"])
    .where("tournament_id", "=", id)
    .where("pairings.rank", "is", null)
    .where("due", "=", 1)
    .execute();
  const due = new Set(dueSeats.map(({ match_id, seat }) => `${match_id} ${seat}`));
  const said = db
    .selectFrom("announcements")
    .select(["at", "text"])
    .where("tournament_id", "=", id)
    .orderBy("at", "desc");
  // A round shows once all its matches can be opened.
  const rounds = state.rounds.filter(({ tables }) => tables.every((table) => nth(table, 0).made));
  const luckOf = await luckIn(db, id);
  const view = {
    ...summaryOf(state),
    organiser: nameOf(row.organiser_id),
    clock: settings.clock,
    rated: settings.rated,
    playersOnly: settings.playersOnly ?? false,
    plannedRounds: row.rounds ?? settings.rounds ?? null,
    entrants: entrants.map((each) => ({
      name: nameOf(each.player_id),
      checkedIn: each.checked_in > 0,
      withdrawn: each.withdrawn > 0,
    })),
    announcements: await said.limit(ANNOUNCEMENTS_SHOWN).execute(),
    rounds: rounds.map(({ tables, byes }) => ({
      byes: byes.map(nameOf),
      matches: tables.map((table) => ({
        id: nth(table, 0).match_id ?? "",
        players: table.map(({ player_id }) => nameOf(player_id)),
        due: table.filter(({ match_id, seat }) => due.has(`${match_id} ${seat}`)).map(({ seat }) => seat),
        points: pointsAt(table),
        corrected: nth(table, 0).corrected > 0,
      })),
    })),
    standings: standingsIn({ ...state, rounds }).map(({ player, ...standing }) => ({
      name: nameOf(player),
      ...standing,
      luck: luckOf(player),
    })),
  };
  return { ...view, version: hash(view).slice(0, 12) };
}

/** The mark at its start makes a spreadsheet read UTF-8, and a name that begins like a formula is kept as text. */
export function standingsCsv({ standings }: Tournament): string {
  const columns = ["place", "name", "points", "played", "opposition", "forfeits", "luck"];
  return stringify(standings, {
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}

export async function calendarOf({ id, title, startAt }: Summary, site: URL): Promise<string> {
  if (startAt === null) throw new Refusal("conflict", "This tournament has no start time.");
  const { createEvent } = await import("ics");
  const [url, duration] = [new URL(`t/${id}`, site).href, { hours: CALENDAR_HOURS }];
  const { value, error } = createEvent({
    uid: `${id}@${site.hostname}`,
    productId: "postern",
    title,
    description: url,
    start: startAt,
    duration,
  });
  if (!value) throw new Error("The calendar could not be written", { cause: error });
  return value;
}
