import type { TOURNAMENTS } from "../../../shared/protocol/club/tournaments.ts";
import type { Taken } from "../../../shared/protocol/operation.ts";
import type { TimeControl } from "../../../shared/protocol/protocol.ts";
import { Refusal } from "../../platform/errors.ts";
import type { EntrantRow, TournamentRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import { roundsIn, standingsOf, type PlayedRound, type Standing } from "./standings.ts";

/** It is stored as JSON. */
export type Settings = Taken<typeof TOURNAMENTS.organise> & { clock: TimeControl };

export interface TournamentState {
  row: TournamentRow;
  settings: Settings;
  /** In the order of joining. */
  entrants: EntrantRow[];
  rounds: PlayedRound[];
}

export async function tournamentRow(db: Db, id: string): Promise<{ row: TournamentRow; settings: Settings }> {
  const row = await db.selectFrom("tournaments").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) throw new Refusal("not_found", "There is no such tournament.");
  return { row, settings: JSON.parse(row.settings) as Settings };
}

/** The row is read first, so if its version still holds later, so does all the rest. */
export async function loadTournament(db: Db, id: string): Promise<TournamentState> {
  const { row, settings } = await tournamentRow(db, id);
  const entrants = await db
    .selectFrom("entrants")
    .selectAll()
    .where("tournament_id", "=", id)
    .orderBy("joined_at")
    .orderBy("player_id")
    .execute();
  const pairings = await db.selectFrom("pairings").selectAll().where("tournament_id", "=", id).execute();
  return { row, settings, entrants, rounds: roundsIn(pairings) };
}

/** A bye is worth a win in a Swiss. In a league, everyone has the same number. */
export function standingsIn({ settings, entrants, rounds }: TournamentState): Standing[] {
  const paired = new Set(rounds.flatMap(({ tables }) => tables.flat().map(({ player_id }) => player_id)));
  const counted = entrants.filter(({ player_id, withdrawn }) => !withdrawn || paired.has(player_id));
  return standingsOf(
    counted.map(({ player_id }) => player_id),
    rounds,
    settings.format === "swiss" ? 1 : 0,
  );
}

/** Raises the version, which also makes other changes to the tournament wait. Returns false if it was not `from`. */
export async function touch(db: Db, id: string, changes: Partial<TournamentRow> = {}, from?: number): Promise<boolean> {
  let update = db
    .updateTable("tournaments")
    .set((eb) => ({ ...changes, version: eb("version", "+", 1) }))
    .where("id", "=", id);
  if (from !== undefined) update = update.where("version", "=", from);
  return (await update.executeTakeFirst()).numUpdatedRows > 0;
}
