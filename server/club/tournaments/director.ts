import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import type { AtOwner } from "../../cluster/owners.ts";
import { RESIGN } from "../../engine/run.ts";
import { ID_LENGTH } from "../../match/lobby.ts";
import { MATCH_ENDED } from "../../match/stored/jobs.ts";
import { Refusal, Unavailable } from "../../platform/errors.ts";
import { randomHex } from "../../platform/tokens.ts";
import type { PairingRow, TournamentRow } from "../../store/club-tables.ts";
import { JobKind } from "../../store/outbox.ts";
import { writeRows } from "../../store/writing.ts";
import type { ClubParts } from "../parts.ts";
import { namesOf } from "../players/directory.ts";
import { clubMatch, stopWaiting, timesAfterGrace, unusableTokenHash } from "../seating.ts";
import { catchUp, pairRound, roundRobin, type Round } from "./rounds.ts";
import { pointsAt } from "./standings.ts";
import { loadTournament, standingsIn, touch, type TournamentState } from "./state.ts";

/** Written with every change that may move a tournament on, so that a restart loses no round. */
export const MOVE_ON = new JobKind<{ id: string }>("tournament");

const ROWS_PER_INSERT = 200;

interface Plan {
  rounds: Round[];
  changes: Partial<TournamentRow>;
}

/** Moves tournaments on: starts them, pairs their rounds, makes their matches and ends them. Each step can be repeated. */
export class Director {
  private readonly resignAt: AtOwner<Seat, void>;
  /** One step at a time for each tournament in this process, since more would only undo each other. */
  private readonly moving = new Map<string, Promise<void>>();

  constructor(private readonly parts: ClubParts) {
    this.resignAt = parts.owners.define("resign", (live, seat: Seat) =>
      live.change(async () => {
        await stopWaiting(live);
        if (live.match.stillPlays(seat))
          await live.commit({ change: { type: "input", seat, action: [RESIGN], byServer: true } });
      }),
    );
    parts.outbox.on(MOVE_ON, ({ id }) => this.moveOn(id));
    parts.outbox.on(MATCH_ENDED, ({ match, tournament }) =>
      tournament ? this.noteResult(tournament, match) : undefined,
    );
  }

  moveOn(id: string): Promise<void> {
    const step = (this.moving.get(id) ?? Promise.resolve()).catch(() => undefined).then(() => this.step(id));
    this.moving.set(id, step);
    return step.finally(() => this.moving.get(id) === step && this.moving.delete(id));
  }

  /** Someone who never came is not paired again until they check in. */
  private async noteResult(id: string, matchId: string): Promise<void> {
    const { store, reader, clock } = this.parts;
    if (!(await store.match(matchId))) return;
    const { match, holders } = await reader.load(matchId);
    await store.write(async (db) => {
      await touch(db, id);
      for (const seat of match.seats) {
        const result = db
          .updateTable("pairings")
          .set({ rank: match.rank(seat) })
          .where("match_id", "=", matchId)
          .where("seat", "=", seat);
        const { numUpdatedRows } = await result.where("rank", "is", null).executeTakeFirst();
        const player = holders.find((holder) => holder.seat === seat)?.playerId;
        if (numUpdatedRows > 0 && player && match.seat(seat).neverCame)
          await db
            .updateTable("entrants")
            .set({ checked_in: 0 })
            .where("tournament_id", "=", id)
            .where("player_id", "=", player)
            .execute();
      }
      await writeRows(db, { outbox: [MOVE_ON.row(id, { id }, clock.now())] });
    });
  }

  private async step(id: string): Promise<void> {
    const { store } = this.parts;
    let state: TournamentState;
    for (;;) {
      await this.breathe();
      state = await loadTournament(store.db, id);
      const plan = await this.plan(state);
      if (!plan) break;
      await this.write(state.row, plan);
    }
    const gone = new Set(state.entrants.filter(({ withdrawn }) => withdrawn).map(({ player_id }) => player_id));
    for (const table of state.rounds.flatMap(({ tables }) => tables)) {
      if (!nth(table, 0).made) await this.makeMatch(state, table);
      for (const { match_id, seat, player_id, rank } of table)
        if (rank === null && match_id && gone.has(player_id)) await this.resignAt(match_id, seat).catch(unlessDeleted);
    }
  }

  /** Null when there is nothing to do yet. */
  private async plan(state: TournamentState): Promise<Plan | null> {
    const { row, settings, entrants, rounds } = state;
    const ready = entrants
      .filter(({ checked_in, withdrawn }) => checked_in && !withdrawn)
      .map(({ player_id }) => player_id);
    const random = seededRandom(`${row.id} ${row.round}`);
    if (row.status === "finished") return null;
    if (row.status === "open") {
      const isTime = settings.startAt !== undefined && settings.startAt <= this.parts.clock.now();
      return isTime && ready.length >= 2 ? { rounds: [], changes: { status: "playing" } } : null;
    }

    const earlier = rounds.map(({ tables, byes }) => ({
      tables: tables.map((table) => table.map((each) => each.player_id)),
      byes,
    }));
    const isOver = rounds.every(({ tables }) => tables.every((table) => pointsAt(table) !== null));
    const finish = isOver ? { rounds: [], changes: { status: "finished" as const } } : null;
    if (ready.length < 2) return finish;
    if (settings.format === "round-robin") {
      const paired = new Set(earlier.flatMap(({ tables, byes }) => [...tables.flat(), ...byes]));
      const [late, others] = [
        ready.find((player) => !paired.has(player)),
        ready.filter((player) => paired.has(player)),
      ];
      if (row.round > 0 && (late === undefined || others.length === 0)) return finish;
      random.shuffle(ready);
      const added =
        row.round > 0
          ? catchUp(late ?? "", others, settings.seats, earlier)
          : await roundRobin(ready, settings.seats, settings.rounds, random, this.breathe);
      return { rounds: added, changes: { rounds: row.round + added.length } };
    }

    const planned = row.rounds ?? settings.rounds ?? Math.ceil(Math.log2(ready.length));
    if (!isOver || row.round >= planned) return finish;
    const standing = standingsIn(state).filter(({ player }) => ready.includes(player));
    if (row.round === 0) random.shuffle(standing);
    return {
      rounds: [await pairRound(standing, settings.seats, earlier, random, this.breathe)],
      changes: { rounds: planned },
    };
  }

  /** Writes nothing if the tournament has changed since the plan was made. */
  private write({ id, version, round: last }: TournamentRow, { rounds, changes }: Plan): Promise<void> {
    const rows = rounds.flatMap(({ tables, byes }, index): PairingRow[] => {
      const common = { tournament_id: id, round: last + index + 1, made: 0, rank: null, corrected: 0 };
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
      if (!(await touch(db, id, { ...changes, round: last + rounds.length }, version))) return;
      for (let from = 0; from < rows.length; from += ROWS_PER_INSERT)
        await db
          .insertInto("pairings")
          .values(rows.slice(from, from + ROWS_PER_INSERT))
          .execute();
    });
  }

  private async makeMatch({ row, settings, entrants }: TournamentState, table: PairingRow[]): Promise<void> {
    const { store, lobby, clock } = this.parts;
    await this.breathe();
    const id = nth(table, 0).match_id ?? "";
    const nameOf = await namesOf(
      store.db,
      table.map(({ player_id }) => player_id),
    );
    const seated = table.map(({ seat, player_id }) => ({
      seat,
      name: nameOf(player_id),
      player: true,
      playerId: player_id,
      credential: null,
      owesNonce: entrants.some((each) => each.player_id === player_id && each.adds_nonce > 0) || undefined,
      tokenHash: unusableTokenHash(),
    }));
    const fixed = {
      id,
      hostHash: unusableTokenHash(),
      tournament: row.id,
      ...timesAfterGrace(settings.clock, clock.now()),
    };
    const rows = lobby.rowsFor(
      clubMatch(
        settings,
        table.map(() => "human"),
      ),
      fixed,
      seated,
    );
    await store.write(async (db) => {
      await touch(db, row.id);
      const claim = await db
        .updateTable("pairings")
        .set({ made: 1 })
        .where("match_id", "=", id)
        .where("made", "=", 0)
        .executeTakeFirst();
      if (claim.numUpdatedRows > 0) await writeRows(db, rows);
    });
  }

  private readonly breathe = (): Promise<void> => this.parts.background.yield("tournaments");
}

/** A host may delete a match. The organiser then gives its result. */
function unlessDeleted(error: unknown): void {
  if (!(error instanceof Refusal) || error instanceof Unavailable) throw error;
}
