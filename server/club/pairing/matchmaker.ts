import { nth, range } from "../../../shared/core/lists.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { isLive } from "../../../shared/protocol/clocks.ts";
import type { SeekCriteria } from "../../../shared/protocol/club/pairing.ts";
import { ID_LENGTH } from "../../match/lobby.ts";
import { randomHex } from "../../platform/tokens.ts";
import type { SeekRow } from "../../store/club-tables.ts";
import type { Verdict } from "../../store/jobs.ts";
import { writeRows } from "../../store/writing.ts";
import { seatPeople } from "../matches/seating.ts";
import { blockedPairs } from "../moderation/queries.ts";
import type { ClubParts } from "../feature.ts";
import { groupsOf, mayMeet, WIDENING_MS } from "./groups.ts";
import { endLiveOffers } from "./live-offers.ts";
import { befallSeeks, claimSeek, criteriaOf, seeksWith } from "./queries/seeks.ts";

/** A seek that is not by days ends this long after it was last asked about. */
export const LIVE_SEEK_MS = 30_000;
const ROUND_MS = 1000;
const SEEKS_PER_ROUND = 2000;

/** Another process has seated one of a group, or they have stopped looking. */
class AlreadyGone extends Error {}

/** Turns seeks into matches. Any process may, since a match is written with the claims on its seeks or not at all. */
export class Matchmaker {
  constructor(private readonly parts: ClubParts) {}

  /** A seek does not run out while its page cannot reach us. */
  endOf({ expires_at, created_at }: SeekRow): number {
    const [from = Infinity, until = 0] = this.parts.outages.known.at(-1) ?? [];
    return from < expires_at && created_at < until ? Math.max(expires_at, until + LIVE_SEEK_MS) : expires_at;
  }

  /** Ends and pairs the seeks with one wish, and says when to look at those that are left. */
  async round(wish: SeekCriteria, signal: AbortSignal): Promise<Verdict> {
    const { store, lobby, background, clock } = this.parts;
    const all = await seeksWith(store.db, JSON.stringify(wish), SEEKS_PER_ROUND);
    const isOff = !lobby.gameIds.includes(wish.game);
    const ended = all.filter((seek) => isOff || this.endOf(seek) <= clock.now());
    if (ended.length > 0) await store.write((db) => befallSeeks(db, ended, isOff ? "gameOff" : "timeUp"));
    const seekers = all.filter((seek) => !ended.includes(seek));
    const groups =
      seekers.length < wish.seats ? [] : groupsOf(seekers, wish.seats, clock.now(), await this.blocksAmong(seekers));
    for (const group of groups) {
      await background.yield("pairing", signal);
      await this.seat(group, wish);
    }
    if (groups.length > 0 || ended.length > 0) return { again: clock.now() };
    if (seekers.length === 0) return undefined;
    const mayYetFit =
      seekers.length >= wish.seats && seekers.some(({ created_at }) => clock.now() - created_at < WIDENING_MS);
    return { again: mayYetFit ? clock.now() + ROUND_MS : Math.min(...seekers.map((seek) => this.endOf(seek))) };
  }

  /** Seats one seeker now, with any who have the same wish and may meet them, and bots. */
  async fill(own: SeekRow): Promise<void> {
    const { store, clock } = this.parts;
    const wish = criteriaOf(own);
    // Someone who wants a rated match has not agreed to an unrated one.
    const all = wish.rated ? [] : await seeksWith(store.db, own.wish, SEEKS_PER_ROUND);
    const others = all.filter((seek) => seek.id !== own.id && this.endOf(seek) > clock.now());
    const isBlocked = await this.blocksAmong([own, ...others]);
    const group = [own];
    for (const other of others)
      if (group.length < wish.seats && group.every((member) => mayMeet(member, other, isBlocked))) group.push(other);
    await this.seat(group, { ...wish, rated: false });
  }

  private blocksAmong(seekers: SeekRow[]): ReturnType<typeof blockedPairs> {
    return blockedPairs(
      this.parts.store.db,
      seekers.flatMap(({ player_id }) => player_id ?? []),
    );
  }

  private async seat(group: SeekRow[], wish: SeekCriteria): Promise<void> {
    const { store, clock } = this.parts;
    const id = randomHex(ID_LENGTH / 2);
    const order = range(wish.seats);
    seededRandom(id).shuffle(order);
    const sitters = group.map(({ player_id, name, token_hash, credential, adds_nonce }, index) => ({
      seat: nth(order, index),
      playerId: player_id,
      name,
      addsNonce: adds_nonce > 0,
      key: { tokenHash: token_hash, credential },
    }));
    const rows = await seatPeople(this.parts, { id, terms: wish, size: wish.seats, sitters, others: "bot:normal" });
    try {
      await store.write(async (db) => {
        await writeRows(db, rows);
        // Two processes that lock seeks in one order cannot deadlock.
        for (const seek of group.toSorted((a, b) => a.id.localeCompare(b.id)))
          if (!(await claimSeek(db, seek, id, nth(order, group.indexOf(seek))))) throw new AlreadyGone();
        for (const { player_id } of isLive(wish.clock) ? group : [])
          if (player_id) await endLiveOffers(db, player_id, { match: id, at: clock.now() });
      });
    } catch (error) {
      if (!(error instanceof AlreadyGone)) throw error;
    }
  }
}
