import { range } from "../../../shared/core/lists.ts";
import { TOURNAMENTS } from "../../../shared/protocol/club/tournaments.ts";
import type { TimeControl } from "../../../shared/protocol/protocol.ts";
import { isCompetitive } from "../../match/lobby.ts";
import type { Account } from "../../platform/caller.ts";
import { Refusal } from "../../platform/errors.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import { mint } from "../../platform/tokens.ts";
import type { EntrantRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import { writeRows } from "../../store/writing.ts";
import type { ClubParts } from "../parts.ts";
import { clubMatch } from "../seating.ts";
import { Watcher } from "../waiting.ts";
import { Director, MOVE_ON } from "./director.ts";
import { touch, tournamentRow, type Settings } from "./state.ts";
import { calendarOf, standingsCsv, summaryOf, viewOf } from "./view.ts";

const MOST_ENTRANTS = { "round-robin": 64, swiss: 1000 };
const USUAL_CLOCK: Record<Settings["format"], TimeControl> = {
  swiss: { kind: "live", seconds: 120 },
  "round-robin": { kind: "days", days: 3 },
};
const CHECK_IN_MS = 3_600_000;
const LISTED = 50;

type Found = Awaited<ReturnType<typeof tournamentRow>>;

function checkOrganiser({ row }: Found, { id, admin }: Account): void {
  if (row.organiser_id !== id && !admin) throw new Refusal("forbidden", "That is for the tournament's organiser.");
}

function checkUnfinished({ row }: Found): void {
  if (row.status === "finished") throw new Refusal("conflict", "The tournament is over.");
}

function entrantsOf(db: Db, id: string): Promise<EntrantRow[]> {
  return db.selectFrom("entrants").selectAll().where("tournament_id", "=", id).where("withdrawn", "=", 0).execute();
}

async function setEntrant(db: Db, id: string, player: string, changes: Partial<EntrantRow>): Promise<void> {
  const update = db
    .updateTable("entrants")
    .set(changes)
    .where("tournament_id", "=", id)
    .where("player_id", "=", player);
  if ((await update.executeTakeFirst()).numUpdatedRows === 0n)
    throw new Refusal("conflict", "You have not joined this tournament.");
}

export function tournamentRoutes(parts: ClubParts): Route[] {
  const { store, lobby, rates, background, clock } = parts;
  const director = new Director(parts);
  const watcher = new Watcher(clock, (id) => background.yield("standings").then(() => viewOf(store.db, id)));

  /** Changes a tournament while it is locked. A refusal changes nothing. */
  async function change(id: string, job: (db: Db, found: Found) => Promise<unknown>): Promise<Record<string, never>> {
    await store.write(async (db) => {
      await touch(db, id);
      await job(db, await tournamentRow(db, id));
      await writeRows(db, { outbox: [MOVE_ON.row(id, { id }, clock.now())] });
    });
    return {};
  }

  const mayCheckIn = ({ row, settings: { startAt = 0 } }: Found): boolean =>
    row.status === "playing" || clock.now() >= startAt - CHECK_IN_MS;

  return routesOf(TOURNAMENTS, {
    async tournaments() {
      const rows = await store.db
        .selectFrom("tournaments")
        .selectAll()
        .orderBy("created_at", "desc")
        .limit(LISTED)
        .execute();
      return { tournaments: rows.map((row) => summaryOf({ row, settings: JSON.parse(row.settings) as Settings })) };
    },

    async organise(request, { account, caller }) {
      const settings: Settings = { ...request, clock: request.clock ?? USUAL_CLOCK[request.format] };
      const game = lobby.game(settings.game);
      if (!isCompetitive(game)) throw new Refusal("malformed", `game: ${game.name} is not played against each other`);
      if (settings.seats > game.seats.max)
        throw new Refusal("malformed", `seats: ${game.name} takes at most ${game.seats.max}`);
      lobby.check(
        clubMatch(
          settings,
          range(settings.seats).map(() => "human"),
        ),
      );
      const { startAt } = settings;
      if (startAt !== undefined && startAt < clock.now() - 60_000)
        throw new Refusal("malformed", "startAt: must be in the future, in milliseconds since 1970");
      await rates.spend("matchesPerAddress", caller.address);
      const id = mint(caller.key, "tournament", account.id, request).slice(0, 16);
      const row = {
        id,
        organiser_id: account.id,
        settings: JSON.stringify(settings),
        created_at: clock.now(),
        round: 0,
        rounds: null,
        version: 0,
      };
      await store.write(async (db) => {
        await db
          .insertInto("tournaments")
          .values({ ...row, status: "open" })
          .onConflict((each) => each.doNothing())
          .execute();
        if (startAt !== undefined) await writeRows(db, { outbox: [MOVE_ON.row(`${id} start`, { id }, startAt)] });
      });
      return { id };
    },

    tournament: ({ id, after }, { signal }) =>
      after === undefined ? watcher.now(id) : watcher.next(id, ({ version }) => version !== after, signal),
    standings: async ({ id }) => standingsCsv(await watcher.now(id)),
    calendar: async ({ id }, { browser }) => calendarOf(summaryOf(await tournamentRow(store.db, id)), browser.site),

    enter: ({ id, addsNonce = false }, { account }) =>
      change(id, async (db, found) => {
        checkUnfinished(found);
        const { row, settings } = found;
        const others = (await entrantsOf(db, id)).filter(({ player_id }) => player_id !== account.id);
        if (others.length >= MOST_ENTRANTS[settings.format])
          throw new Refusal("conflict", `The tournament is full, with ${others.length}.`);
        const checked_in = Number(settings.startAt === undefined || row.status === "playing");
        const present = { withdrawn: 0, adds_nonce: Number(addsNonce) };
        await db
          .insertInto("entrants")
          .values({ tournament_id: id, player_id: account.id, joined_at: clock.now(), checked_in, ...present })
          .onConflict((each) =>
            each.columns(["tournament_id", "player_id"]).doUpdateSet(checked_in ? { ...present, checked_in } : present),
          )
          .execute();
      }),

    checkIn: ({ id }, { account }) =>
      change(id, (db, found) => {
        checkUnfinished(found);
        if (!mayCheckIn(found)) throw new Refusal("conflict", "Check-in opens an hour before the start.");
        return setEntrant(db, id, account.id, { checked_in: 1, withdrawn: 0 });
      }),

    withdraw: ({ id }, { account }) =>
      change(id, (db, found) => {
        checkUnfinished(found);
        return setEntrant(db, id, account.id, { withdrawn: 1 });
      }),

    async start({ id }, { account }) {
      await change(id, async (db, found) => {
        checkOrganiser(found, account);
        checkUnfinished(found);
        if (found.row.status === "open" && (await entrantsOf(db, id)).filter(({ checked_in }) => checked_in).length < 2)
          throw new Refusal("conflict", "It takes two entrants who have checked in.");
        await touch(db, id, { status: "playing" });
      });
      await director.moveOn(id);
      return {};
    },

    tellEntrants: ({ id, text }, { account, caller }) =>
      change(id, (db, found) => {
        checkOrganiser(found, account);
        const row = { id: mint(caller.key, "announcement", id, text), tournament_id: id, at: clock.now(), text };
        return db
          .insertInto("announcements")
          .values(row)
          .onConflict((each) => each.doNothing())
          .execute();
      }),

    correct: ({ id, match, winners }, { account }) =>
      change(id, async (db, found) => {
        checkOrganiser(found, account);
        const table = await db
          .selectFrom("pairings")
          .select("seat")
          .where("tournament_id", "=", id)
          .where("match_id", "=", match)
          .execute();
        if (table.length === 0) throw new Refusal("not_found", "That match is not one of this tournament's.");
        if (winners.some((seat) => seat >= table.length))
          throw new Refusal("malformed", `winners: seats go from 0 to ${table.length - 1}`);
        for (const { seat } of table)
          await db
            .updateTable("pairings")
            .set({ rank: winners.includes(seat) ? 1 : 2, corrected: 1 })
            .where("match_id", "=", match)
            .where("seat", "=", seat)
            .execute();
      }),
  });
}
