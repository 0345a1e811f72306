import type { TOURNAMENTS } from "../../../shared/protocol/club/tournaments.ts";
import type { Taken } from "../../../shared/protocol/operation.ts";
import type { TimeControl } from "../../../shared/protocol/protocol.ts";
import type { EntrantRow, TournamentRow } from "../../store/club-tables.ts";
import { bracketOf, placedBy, type Bracket, type Draw } from "./knockout.ts";
import { presenceOf } from "./life.ts";
import { standingsOf, type PlayedRound, type Standing } from "./standings.ts";

// A tournament as plain values, and what follows from them.

export const MOST_ENTRANTS = { "round-robin": 64, swiss: 1000, knockout: 256 };
const CHECK_IN_MS = 3_600_000;

/** It is stored as JSON. */
export interface Settings extends Omit<Taken<typeof TOURNAMENTS.organise>, "rounds" | "startAt" | "knockout"> {
  clock: TimeControl;
  rated: boolean;
  rounds?: number;
  startAt?: number;
  knockout?: number;
}

export interface Heading {
  row: TournamentRow;
  settings: Settings;
}

export interface TournamentState extends Heading {
  /** In the order of joining. */
  entrants: EntrantRow[];
  rounds: PlayedRound[];
}

export const headingOf = (row: TournamentRow): Heading => ({ row, settings: JSON.parse(row.settings) as Settings });

export function checkInFrom({ row, settings: { startAt } }: Heading): number {
  return row.status !== "open" || startAt === undefined ? 0 : startAt - CHECK_IN_MS;
}

export function readyIn(entrants: EntrantRow[]): string[] {
  return entrants.filter((entrant) => presenceOf(entrant) === "ready").map(({ player_id }) => player_id);
}

/** Unless the organiser has fixed it, the number grows with the entrants. */
export function swissRounds({ row, settings }: Heading, players: number): number {
  return settings.rounds ?? Math.max(row.rounds ?? 1, Math.ceil(Math.log2(players)));
}

/** Why one more cannot join, beside these who have not withdrawn. Null if they can. */
export function whyNotJoin(
  heading: Heading,
  present: EntrantRow[],
): "tournamentOver" | "tournamentFull" | "lastRound" | "bracketDrawn" | null {
  const { row, settings } = heading;
  if (row.status === "finished") return "tournamentOver";
  if (row.bracket !== null) return "bracketDrawn";
  if (present.length >= MOST_ENTRANTS[settings.format]) return "tournamentFull";
  const isLate = settings.format === "swiss" && row.round >= swissRounds(heading, readyIn(present).length + 1);
  return isLate ? "lastRound" : null;
}

export function drawIn({ row }: Heading): Draw | null {
  return row.bracket === null ? null : (JSON.parse(row.bracket) as Draw);
}

export function bracketIn(state: TournamentState): Bracket | null {
  const draw = drawIn(state);
  return draw && bracketOf(draw, state.settings.seats, state.rounds);
}

/** A bye is worth a win in a Swiss. In a league, everyone has the same number. A knockout after a Swiss adds no points. */
export function standingsIn(state: TournamentState): Standing[] {
  const { settings, entrants } = state;
  const [draw, bracket, isSwiss] = [drawIn(state), bracketIn(state), settings.format === "swiss"];
  const rounds = state.rounds.slice(0, isSwiss ? draw?.after : undefined);
  const paired = new Set([
    ...rounds.flatMap(({ tables, byes }) => [...tables.flat().map(({ player_id }) => player_id), ...byes]),
    ...(draw?.seeds ?? []),
  ]);
  const counted = entrants.filter(({ player_id, withdrawn }) => !withdrawn || paired.has(player_id));
  const standings = standingsOf(
    counted.map(({ player_id }) => player_id),
    rounds,
    isSwiss ? 1 : 0,
  );
  return bracket ? placedBy(bracket, standings) : standings;
}
