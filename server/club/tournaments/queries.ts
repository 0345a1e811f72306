import { sql } from "kysely";
import { nth, unique } from "../../../shared/core/lists.ts";
import type { Me } from "../../../shared/protocol/club/home.ts";
import { refuse } from "../../platform/refusals.ts";
import type { EntrantRow, PairingRow, TournamentRow } from "../../store/club-tables.ts";
import { JobKind } from "../../store/jobs.ts";
import type { Db } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import { announce, playerTopic, tournamentTopic } from "../../store/topics.ts";
import { addJobs } from "../../store/writing.ts";
import { next } from "../life.ts";
import { seatHolders } from "../matches/queries.ts";
import { lucks } from "../review/queries.ts";
import {
  columnsOfPresence,
  columnsOfStage,
  ENTRANT,
  presenceOf,
  stageOf,
  TOURNAMENT,
  type EntrantEvent,
  type TournamentEvent,
} from "./life.ts";
import { roundsIn } from "./standings.ts";
import { checkInFrom, headingOf, type Heading, type TournamentState } from "./state.ts";

/** Written with every change that may move a tournament on, so that a restart loses no round. Each tournament is a group. */
export const ADVANCE_TOURNAMENT = new JobKind<{ id: string }>("tournament", { atOnce: 8, perGroup: 1 });
/** The list of them. */
export const TOURNAMENT_LIST = "tournaments";

const ROWS_PER_STEP = 400;

export function advanceSoon(db: Db, id: string, now: number): Promise<void> {
  return addJobs(db, ADVANCE_TOURNAMENT.row(id, { id }, now, id));
}

export async function headingById(db: Db, id: string): Promise<Heading> {
  const row = await db.selectFrom("tournaments").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) throw refuse("not_found", "noTournament");
  return headingOf(row);
}

export async function newestTournaments(db: Db, limit: number): Promise<Heading[]> {
  const rows = await db
    .selectFrom("tournaments")
    .selectAll()
    .orderBy("created_at", "desc")
    .orderBy("id")
    .limit(limit)
    .execute();
  return rows.map(headingOf);
}

export async function unfinishedTournaments(db: Db, organiser?: string): Promise<Heading[]> {
  const all = db.selectFrom("tournaments").selectAll().where("status", "!=", "finished");
  return (await (organiser === undefined ? all : all.where("organiser_id", "=", organiser)).execute()).map(headingOf);
}

export async function titlesOf(db: Db, ids: string[]): Promise<Map<string, string>> {
  const rows =
    ids.length > 0 ? await db.selectFrom("tournaments").selectAll().where("id", "in", unique(ids)).execute() : [];
  return new Map(rows.map((row) => [row.id, headingOf(row).settings.title]));
}

export async function addTournament(db: Db, row: TournamentRow): Promise<void> {
  await db
    .insertInto("tournaments")
    .values(row)
    .onConflict((each) => each.doNothing())
    .execute();
  announce(db, TOURNAMENT_LIST);
}

/** Raises the version, which also makes other changes to the tournament wait. Returns false if it was not `from`. */
export async function bumpVersion(
  db: Db,
  id: string,
  changes: Partial<TournamentRow> = {},
  from?: number,
): Promise<boolean> {
  let update = db
    .updateTable("tournaments")
    .set((eb) => ({ ...changes, version: eb("version", "+", 1) }))
    .where("id", "=", id);
  if (from !== undefined) update = update.where("version", "=", from);
  announce(db, tournamentTopic(id));
  if (changes.status || changes.settings)
    announce(db, TOURNAMENT_LIST, ...(await entrantsOf(db, id)).map(({ player_id }) => playerTopic(player_id)));
  return (await update.executeTakeFirst()).numUpdatedRows > 0;
}

/** Moves a tournament on, if its life says so. A cancelled one loses the tables whose matches have not been made. */
export async function befallTournament(db: Db, { row, settings }: Heading, event: TournamentEvent): Promise<void> {
  const before = stageOf(row, settings.startAt);
  const stage = next(TOURNAMENT, before, event);
  if (stage === before || !(await bumpVersion(db, row.id, columnsOfStage(stage), row.version))) return;
  if (stage !== "cancelled") return;
  await db
    .deleteFrom("pairings")
    .where("tournament_id", "=", row.id)
    .where("made", "=", 0)
    .where("match_id", "is not", null)
    .execute();
}

/** In the order of joining. */
export function entrantsOf(db: Db, id: string): Promise<EntrantRow[]> {
  return db
    .selectFrom("entrants")
    .selectAll()
    .where("tournament_id", "=", id)
    .orderBy("joined_at")
    .orderBy("player_id")
    .execute();
}

export function entrantOf(db: Db, id: string, player: string): Promise<EntrantRow | undefined> {
  return db
    .selectFrom("entrants")
    .selectAll()
    .where("tournament_id", "=", id)
    .where("player_id", "=", player)
    .executeTakeFirst();
}

/** Stores an entrant, new or not, as their life leaves them after these events. */
export async function befallEntrant(db: Db, entrant: EntrantRow, ...events: EntrantEvent[]): Promise<void> {
  const presence = events.reduce((state, event) => next(ENTRANT, state, event), presenceOf(entrant));
  const changes = { ...columnsOfPresence(presence), adds_nonce: entrant.adds_nonce };
  await db
    .insertInto("entrants")
    .values({ ...entrant, ...changes })
    .onConflict((row) => row.columns(["tournament_id", "player_id"]).doUpdateSet(changes))
    .execute();
  announce(db, playerTopic(entrant.player_id));
}

/** A player's places in the tournaments that are not over. */
export async function entriesOf(db: Db, player: string): Promise<(Heading & { entrant: EntrantRow })[]> {
  const rows = await db
    .selectFrom("entrants")
    .innerJoin("tournaments", "id", "tournament_id")
    .selectAll()
    .where("player_id", "=", player)
    .where("withdrawn", "=", 0)
    .where("status", "!=", "finished")
    .orderBy("joined_at")
    .orderBy("id")
    .execute();
  return rows.map(({ tournament_id, player_id, joined_at, checked_in, withdrawn, removed, adds_nonce, ...row }) => ({
    ...headingOf(row),
    entrant: { tournament_id, player_id, joined_at, checked_in, withdrawn, removed, adds_nonce },
  }));
}

export async function enteredBy(db: Db, player: string): Promise<Me["tournaments"]> {
  return (await entriesOf(db, player)).map(({ entrant, ...heading }) => ({
    id: heading.row.id,
    title: heading.settings.title,
    status: heading.row.status,
    startAt: heading.settings.startAt ?? null,
    checkInFrom: checkInFrom(heading),
    checkedIn: entrant.checked_in > 0,
  }));
}

/** The row is read first, so if its version still holds later, so does all the rest. `rest` is awaited between reads. */
export async function loadTournament(db: Db, id: string, rest: () => Promise<void>): Promise<TournamentState> {
  const heading = await headingById(db, id);
  const entrants = await entrantsOf(db, id);
  const pairings: PairingRow[] = [];
  for (let full = heading.row.round > 0; full;) {
    const { round = 0, player_id = "" } = pairings.at(-1) ?? {};
    const page = await db
      .selectFrom("pairings")
      .selectAll()
      .where("tournament_id", "=", id)
      .where((eb) => eb(eb.refTuple("round", "player_id"), ">", eb.tuple(round, player_id)))
      .orderBy("round")
      .orderBy("player_id")
      .limit(ROWS_PER_STEP)
      .execute();
    pairings.push(...page);
    full = page.length === ROWS_PER_STEP;
    if (full) await rest();
  }
  return { ...heading, entrants, rounds: roundsIn(pairings) };
}

export async function addPairings(db: Db, rows: PairingRow[]): Promise<void> {
  for (let from = 0; from < rows.length; from += ROWS_PER_STEP)
    await db
      .insertInto("pairings")
      .values(rows.slice(from, from + ROWS_PER_STEP))
      .execute();
}

/** By seat. */
export function tableOf(db: Db, id: string, match: string): Promise<PairingRow[]> {
  return db
    .selectFrom("pairings")
    .selectAll()
    .where("match_id", "=", match)
    .where("tournament_id", "=", id)
    .orderBy("seat")
    .execute();
}

export async function changePairing(
  db: Db,
  { match_id, seat }: PairingRow,
  changes: Partial<PairingRow>,
): Promise<void> {
  await db.updateTable("pairings").set(changes).where("match_id", "=", match_id).where("seat", "=", seat).execute();
}

/** False if its match has been made already, or is no longer wanted. */
export async function claimTable(db: Db, match: string): Promise<boolean> {
  const claim = db.updateTable("pairings").set({ made: 1 }).where("match_id", "=", match).where("made", "=", 0);
  return (await claim.executeTakeFirst()).numUpdatedRows > 0;
}

export async function isRoundOver(db: Db, id: string, round: number): Promise<boolean> {
  const open = db.selectFrom("pairings").select("seat").where("tournament_id", "=", id).where("round", "=", round);
  return !(await open.where("match_id", "is not", null).where("rank", "is", null).limit(1).executeTakeFirst());
}

/** As "MATCH SEAT". */
export async function dueSeatsIn(db: Db, id: string): Promise<Set<string>> {
  const rows = await db
    .selectFrom("pairings")
    .select(["match_id", "seat"])
    .where("tournament_id", "=", id)
    .where("made", "=", 1)
    .where("rank", "is", null)
    .where((eb) =>
      eb.exists(
        seatHolders(db)
          .where("due", "=", 1)
          .where(sql<boolean>`holders.match_id = pairings.match_id and seats.seat = pairings.seat`),
      ),
    )
    .execute();
  return new Set(rows.map(({ match_id, seat }) => `${match_id} ${seat}`));
}

/** Each entrant's luck, in wins, over those of one round's matches whose reviews are done. */
export async function luckInRound(db: Db, id: string, round: number): Promise<[player: string, luck: number][]> {
  const rows = await db
    .selectFrom("pairings")
    .innerJoin(lucks(db).as("reviewed"), "reviewed.match_id", "pairings.match_id")
    .select(["player_id", "seat", "luck"])
    .where("tournament_id", "=", id)
    .where("round", "=", round)
    .execute();
  return rows.flatMap(({ player_id, seat, luck }) =>
    luck === null ? [] : [[player_id, nth(JSON.parse(luck) as number[], seat)]],
  );
}

/** Newest first. */
export function announcementsOf(db: Db, id: string, limit: number): Promise<{ at: number; text: string }[]> {
  return db
    .selectFrom("announcements")
    .select(["at", "text"])
    .where("tournament_id", "=", id)
    .orderBy("at", "desc")
    .orderBy("id")
    .limit(limit)
    .execute();
}

export async function addAnnouncement(db: Db, row: Tables["announcements"]): Promise<void> {
  await db
    .insertInto("announcements")
    .values(row)
    .onConflict((each) => each.doNothing())
    .execute();
}

export async function exportTournaments(db: Db, player: string): Promise<Record<string, unknown>> {
  const entered = db.selectFrom("entrants").where("player_id", "=", player);
  const organised = db.selectFrom("tournaments").where("organiser_id", "=", player);
  const pairings = db
    .selectFrom("pairings")
    .where("tournament_id", "in", entered.select("tournament_id"))
    .where("player_id", "=", player);
  return {
    entrants: await entered.select(["tournament_id", "joined_at", "checked_in", "withdrawn", "removed"]).execute(),
    pairings: await pairings.select(["tournament_id", "round", "match_id", "seat", "rank"]).execute(),
    tournaments: await organised.select(["id", "settings", "status", "created_at"]).execute(),
    announcements: await db
      .selectFrom("announcements")
      .select(["tournament_id", "at", "text"])
      .where("tournament_id", "in", organised.select("id"))
      .execute(),
  };
}
