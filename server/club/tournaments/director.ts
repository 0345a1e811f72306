import { nth } from "../../../shared/core/lists.ts";
import { ID_LENGTH } from "../../match/lobby.ts";
import { resultIn } from "../../match/stored/listing.ts";
import { randomHex } from "../../platform/tokens.ts";
import type { PairingRow, TournamentRow } from "../../store/club-tables.ts";
import type { Verdict } from "../../store/jobs.ts";
import { writeRows, type Rows } from "../../store/writing.ts";
import { seatPeople } from "../matches/seating.ts";
import { unlessGone } from "../matches/table-acts.ts";
import type { ClubParts } from "../feature.ts";
import { presenceOf } from "./life.ts";
import { planFor, tablesToMake, type Plan } from "./plan.ts";
import {
  addPairings,
  advanceSoon,
  befallEntrant,
  befallTournament,
  bumpVersion,
  changePairing,
  claimTable,
  entrantOf,
  isRoundOver,
  loadTournament,
  tableOf,
} from "./queries.ts";
import type { TournamentState } from "./state.ts";

/** A job makes so many matches, and then gives way to other tournaments. */
const MATCHES_PER_JOB = 100;
const MATCHES_PER_WRITE = 4;

/** Moves tournaments on: starts them, pairs their rounds, makes their matches and ends them. Each step can be repeated. */
export class Director {
  constructor(private readonly parts: ClubParts) {}

  /** Takes one step, and says when the next is due. */
  async advance(id: string, signal: AbortSignal): Promise<Verdict> {
    const { store, lobby, background, clock } = this.parts;
    const rest = (): Promise<void> => background.yield(`tournament ${id}`, signal);
    const state = await loadTournament(store.db, id, rest);
    const isOff = state.row.status !== "finished" && !lobby.gameIds.includes(state.settings.game);
    const plan: Plan = isOff ? { type: "befall", event: "gameOff" } : await planFor(state, clock.now(), rest);
    if (plan.type === "befall") await store.write((db) => befallTournament(db, state, plan.event));
    if (plan.type === "write") await this.write(state.row, plan);
    if (plan.type !== "wait") return { again: clock.now() };

    const tables = tablesToMake(state).slice(0, MATCHES_PER_JOB);
    for (let from = 0; from < tables.length; from += MATCHES_PER_WRITE)
      await this.makeMatches(state, tables.slice(from, from + MATCHES_PER_WRITE), rest);
    await this.resignTheAbsent(state, rest);
    const again = tables.length > 0 ? clock.now() : plan.until;
    return again === null ? undefined : { again };
  }

  /** Copies a finished match's result to its table. Someone who never came is not paired again until they check in. */
  async noteResult(id: string, match: string): Promise<void> {
    const { store, clock } = this.parts;
    const row = await store.match(match);
    const result = row && resultIn(row);
    if (!result) return;
    await store.write(async (db) => {
      await bumpVersion(db, id);
      const table = await tableOf(db, id, match);
      for (const pairing of table.filter(({ rank }) => rank === null)) {
        const { rank, how } = nth(result.seats, pairing.seat);
        await changePairing(db, pairing, { rank, forfeited: Number(how !== "played") });
        // One who was known to be absent when the match was made may have checked in since.
        const entrant = how === "no-show" && !pairing.forfeited && (await entrantOf(db, id, pairing.player_id));
        if (entrant) await befallEntrant(db, entrant, "timeUp");
      }
      if (table[0] && (await isRoundOver(db, id, table[0].round))) await advanceSoon(db, id, clock.now());
    });
  }

  /** Writes nothing if the tournament has changed since the plan was made. */
  private write(
    { id, version, round: last }: TournamentRow,
    { rounds, changes }: Plan & { type: "write" },
  ): Promise<void> {
    const rows = rounds.flatMap(({ tables, byes }, index): PairingRow[] => {
      const common = { tournament_id: id, round: last + index + 1, made: 0, rank: null, forfeited: 0, corrected: 0 };
      const seats = tables.flatMap((table, table_number) => {
        const match_id = randomHex(ID_LENGTH / 2);
        return table.map((player_id, seat) => ({ ...common, table_number, player_id, match_id, seat }));
      });
      return [
        ...seats,
        ...byes.map((player_id) => ({ ...common, table_number: 0, player_id, match_id: null, seat: 0 })),
      ];
    });
    return this.parts.store.write(async (db) => {
      if (await bumpVersion(db, id, { ...changes, round: last + rounds.length }, version)) await addPairings(db, rows);
    });
  }

  /** Whoever is not ready by now is marked as having forfeited, so that nobody waits for them. */
  private async makeMatches(
    { row, settings, entrants }: TournamentState,
    tables: PairingRow[][],
    rest: () => Promise<void>,
  ): Promise<void> {
    const ready = new Map(
      entrants.filter((each) => presenceOf(each) === "ready").map((each) => [each.player_id, each]),
    );
    const made: [PairingRow[], Rows][] = [];
    for (const table of tables) {
      await rest();
      const sitters = table.map(({ seat, player_id }) => ({
        seat,
        playerId: player_id,
        addsNonce: ready.get(player_id)?.adds_nonce === 1,
      }));
      const marks = {
        id: nth(table, 0).match_id ?? "",
        tournament: row.id,
        noHolidays: settings.holidays === false || undefined,
      };
      made.push([
        table,
        await seatPeople(this.parts, { ...marks, terms: settings, size: table.length, sitters, others: "human" }),
      ]);
    }
    await this.parts.store.write(async (db) => {
      await bumpVersion(db, row.id);
      for (const [table, rows] of made) {
        if (!(await claimTable(db, nth(table, 0).match_id ?? ""))) continue;
        await writeRows(db, rows);
        for (const pairing of table)
          if (!ready.has(pairing.player_id)) await changePairing(db, pairing, { forfeited: 1 });
      }
    });
  }

  private async resignTheAbsent({ entrants, rounds }: TournamentState, rest: () => Promise<void>): Promise<void> {
    const presence = new Map(entrants.map((each) => [each.player_id, presenceOf(each)]));
    for (const table of rounds.flatMap(({ tables }) => tables)) {
      const absent = table.filter(({ forfeited }) => forfeited).map(({ seat }) => seat);
      for (const { match_id, seat, player_id, made, rank, forfeited } of table) {
        const is = presence.get(player_id);
        if (!made || rank !== null || !(forfeited || is === "withdrawn" || is === "removed")) continue;
        const marks = forfeited
          ? { neverCame: true as const, unseen: absent }
          : is === "removed"
            ? { voidedBy: "organiser" as const }
            : {};
        await rest();
        // A host may delete a match. The organiser then gives its result.
        await this.parts.tables.resign(match_id ?? "", { seat, ...marks }).catch(unlessGone);
      }
    }
  }
}
