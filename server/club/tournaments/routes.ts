import { TOURNAMENTS } from "../../../shared/protocol/club/tournaments.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { RANK } from "../../match/model/result.ts";
import type { Account } from "../../platform/caller.ts";
import { refuse, refuseField } from "../../platform/refusals.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import { mint } from "../../platform/tokens.ts";
import type { EntrantRow, TournamentRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import type { ClubParts } from "../feature.ts";
import { unlessGone } from "../matches/table-acts.ts";
import { playerNamed } from "../players/queries/players.ts";
import { calendarOf, standingsCsv } from "./downloads.ts";
import {
  addAnnouncement,
  addTournament,
  advanceSoon,
  befallEntrant,
  befallTournament,
  bumpVersion,
  changePairing,
  entrantOf,
  entrantsOf,
  headingById,
  loadTournament,
  newestTournaments,
  tableOf,
  TOURNAMENT_LIST,
  unfinishedTournaments,
} from "./queries.ts";
import { editedSettings, settingsFor } from "./settings.ts";
import { bracketIn, checkInFrom, drawIn, MOST_ENTRANTS, readyIn, whyNotJoin, type Heading } from "./state.ts";
import { summaryOf, tournamentResource, type Summary, type View } from "./view.ts";

const LISTED = 50;
/** `start` waits this long for the first matches, so that a small tournament has them by its answer. */
const START_MS = 3000;
/** Joining a league makes a match with each entrant, of which the joiner's limit bears a part. */
const RIVALS_PER_MATCH_SPENT = 4;

type Change = (db: Db, found: Heading) => Promise<unknown>;
type Done = Promise<Record<string, never>>;

function checkUnfinished({ row }: Heading): void {
  if (row.status === "finished") throw refuse("conflict", "tournamentOver");
}

/** Someone who had not checked in by the draw has no place in it. */
function checkDrawn(found: Heading, player: string): void {
  if (drawIn(found)?.seeds.includes(player) === false) throw refuse("conflict", "bracketDrawn");
}

/** A knockout that ended with a walkover cannot be given another finalist. */
async function checkNoRoundFollows(db: Db, id: string): Promise<void> {
  const bracket = bracketIn(await loadTournament(db, id, () => Promise.resolve()));
  if (bracket?.next.length) throw refuse("conflict", "bracketMovedOn");
}

async function joined(db: Db, id: string, player: string): Promise<EntrantRow> {
  const entrant = await entrantOf(db, id, player);
  if (!entrant) throw refuse("conflict", "notJoined");
  if (entrant.removed) throw refuse("forbidden", "removed");
  return entrant;
}

/** Refuses someone who is not among the entrants, or has withdrawn, if there is no room for them. Gives those who are. */
async function checkRoom(db: Db, found: Heading, player: string): Promise<EntrantRow[]> {
  const present = (await entrantsOf(db, found.row.id)).filter(({ withdrawn }) => !withdrawn);
  const reason = present.some(({ player_id }) => player_id === player) ? null : whyNotJoin(found, present);
  if (reason) throw refuse("conflict", reason, { most: MOST_ENTRANTS[found.settings.format] });
  return present;
}

export function tournamentRoutes(parts: ClubParts): Route[] {
  const { store, tables, feed, rates, background, clock } = parts;

  /** Changes a tournament while it is locked. A refusal changes nothing. */
  async function change(id: string, job: Change): Done {
    await store.write(async (db) => {
      await bumpVersion(db, id);
      await job(db, await headingById(db, id));
      await advanceSoon(db, id, clock.now());
    });
    return {};
  }

  const asOrganiser = (id: string, { id: player, admin }: Account, job: Change): Done =>
    change(id, (db, found) => {
      if (found.row.organiser_id !== player && !admin) throw refuse("forbidden", "takesTheOrganiser");
      return job(db, found);
    });

  return routesOf(TOURNAMENTS, {
    tournaments({ after }, { signal }) {
      const build = async (): Promise<{ tournaments: Summary[] }> => ({
        tournaments: (await newestTournaments(store.db, LISTED)).map(summaryOf),
      });
      return feed.read({ key: TOURNAMENT_LIST, topics: [TOURNAMENT_LIST], build }, after, signal);
    },

    tournament: ({ id, after }, { signal }) => feed.read(tournamentResource(store.db, id), after, signal),
    calendar: async ({ id }, { browser }) => calendarOf(summaryOf(await headingById(store.db, id)), browser.site),

    async standings({ id }, { caller, signal }) {
      const { value } = await feed.read(tournamentResource(store.db, id), undefined, signal);
      await background.yield(`reading ${caller.address}`, signal);
      return standingsCsv(value);
    },

    async organise(request, { account, caller }) {
      const settings = settingsFor(parts, request);
      await rates.spendFor("matches", caller, settings.rounds ?? 1);
      const id = mint(caller.key, "tournament", account.id, request).slice(0, 16);
      const row: TournamentRow = {
        ...{ id, organiser_id: account.id, settings: JSON.stringify(settings), created_at: clock.now(), version: 0 },
        ...{ status: "open", cancelled: 0, gather_until: null, round: 0, rounds: null, bracket: null },
      };
      await store.write(async (db) => {
        const most = LIMITS.unfinishedTournamentsPerOrganiser;
        const others = (await unfinishedTournaments(db, account.id)).filter((each) => each.row.id !== id);
        if (rates.enabled && others.length >= most) throw refuse("conflict", "tooManyTournaments", { most });
        await addTournament(db, row);
        await advanceSoon(db, id, clock.now());
      });
      return { id };
    },

    editTournament: ({ id, ...changes }, { account, caller }) =>
      asOrganiser(id, account, async (db, found) => {
        checkUnfinished(found);
        const settings = editedSettings(parts, found, changes);
        const added = (settings.rounds ?? 1) - (found.settings.rounds ?? 1);
        if (added > 0) await rates.spendFor("matches", caller, added);
        const hasMoved = settings.startAt !== found.settings.startAt;
        await bumpVersion(db, id, { settings: JSON.stringify(settings), ...(hasMoved && { gather_until: null }) });
        // A check-in says that someone is here now, which is worth nothing for a start that is far off.
        if (hasMoved && clock.now() < checkInFrom({ ...found, settings }))
          for (const entrant of await entrantsOf(db, id)) await befallEntrant(db, entrant, "postponed");
      }),

    cancelTournament: ({ id }, { account }) =>
      asOrganiser(id, account, (db, found) => {
        if (!found.row.cancelled) checkUnfinished(found);
        return befallTournament(db, found, "cancel");
      }),

    enter: ({ id, addsNonce = false }, { account, caller }) =>
      change(id, async (db, found) => {
        checkUnfinished(found);
        checkDrawn(found, account.id);
        const known = await entrantOf(db, id, account.id);
        if (known?.removed) throw refuse("forbidden", "removed");
        const rivals = (await checkRoom(db, found, account.id)).length;
        if (!known && found.settings.format === "round-robin" && rivals > 0)
          await rates.spendFor("matches", caller, Math.ceil(rivals / RIVALS_PER_MATCH_SPENT));
        const fresh = {
          tournament_id: id,
          player_id: account.id,
          joined_at: clock.now(),
          checked_in: 0,
          withdrawn: 0,
          removed: 0,
        };
        const isUnderWay = found.row.status === "playing" || (found.settings.startAt ?? 0) <= clock.now();
        await befallEntrant(
          db,
          { ...(known ?? fresh), adds_nonce: Number(addsNonce) },
          isUnderWay ? "checkIn" : "join",
        );
      }),

    checkIn: ({ id }, { account }) =>
      change(id, async (db, found) => {
        checkUnfinished(found);
        checkDrawn(found, account.id);
        if (clock.now() < checkInFrom(found)) throw refuse("conflict", "checkInEarly");
        const entrant = await joined(db, id, account.id);
        if (entrant.withdrawn) await checkRoom(db, found, account.id);
        await befallEntrant(db, entrant, "checkIn");
      }),

    withdraw: ({ id }, { account }) =>
      change(id, async (db, found) => {
        checkUnfinished(found);
        await befallEntrant(db, await joined(db, id, account.id), "withdraw");
      }),

    removeEntrant: ({ id, name }, { account }) =>
      asOrganiser(id, account, async (db, found) => {
        checkUnfinished(found);
        const entrant = await entrantOf(db, id, (await playerNamed(db, name)).id);
        if (!entrant) throw refuse("not_found", "noEntrant");
        // Removal is unrated, so it must be no way out of one's own lost match.
        await befallEntrant(db, entrant, entrant.player_id === account.id ? "withdraw" : "remove");
      }),

    async start({ id }, { account, signal }) {
      await asOrganiser(id, account, async (db, found) => {
        checkUnfinished(found);
        if (found.row.status === "open" && readyIn(await entrantsOf(db, id)).length < 2)
          throw refuse("conflict", "tooFewReady");
        await befallTournament(db, found, "start");
      });
      const isUnderWay = ({ value }: { value: View }): boolean =>
        value.rounds.length > 0 || value.status === "finished";
      await feed.until(tournamentResource(store.db, id), isUnderWay, START_MS, signal);
      return {};
    },

    tellEntrants: ({ id, text }, { account, caller }) =>
      asOrganiser(id, account, (db) =>
        addAnnouncement(db, {
          id: mint(caller.key, "announcement", id, text),
          tournament_id: id,
          at: clock.now(),
          text,
        }),
      ),

    async correct({ id, match, winners }, { account }) {
      await asOrganiser(id, account, async (db, found) => {
        const table = await tableOf(db, id, match);
        if (!table[0]?.made) throw refuse("not_found", "notOurMatch");
        if (table[0].round > (drawIn(found)?.after ?? Infinity)) {
          if (table[0].round < found.row.round) throw refuse("conflict", "bracketMovedOn");
          if (new Set(winners).size > 1) throw refuseField("winners", "oneGoesThrough");
        }
        if (winners.some((seat) => seat >= table.length))
          throw refuseField("winners", "seatsUpTo", { last: table.length - 1 });
        for (const pairing of table)
          await changePairing(db, pairing, {
            rank: winners.includes(pairing.seat) ? RANK.won : RANK.last,
            corrected: 1,
          });
        if (found.row.status === "finished" && drawIn(found)) await checkNoRoundFollows(db, id);
      });
      // A match that is still under way would keep its players from their next round.
      await tables.end(match, null).catch(unlessGone);
      return {};
    },
  });
}
