import { nth, range } from "../../../shared/core/lists.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import type { SeekCriteria } from "../../../shared/protocol/club/pairing.ts";
import type { SeatKind } from "../../../shared/protocol/protocol.ts";
import { ID_LENGTH } from "../../match/lobby.ts";
import { repeat } from "../../platform/clock.ts";
import { report } from "../../platform/errors.ts";
import { randomHex } from "../../platform/tokens.ts";
import type { SeekRow } from "../../store/club-tables.ts";
import { writeRows } from "../../store/writing.ts";
import { blockedPairs } from "../moderation/blocks.ts";
import type { ClubParts } from "../parts.ts";
import { namesOf } from "../players/directory.ts";
import { clubMatch, timesAfterGrace, unusableTokenHash } from "../seating.ts";
import { groupsOf, mayMeet } from "./groups.ts";

const ROUND_MS = 500;
const SEEKS_PER_ROUND = 2000;

/** Another process has seated one of a group, or they have stopped looking. */
class AlreadyGone extends Error {}

/** Turns seeks into matches. Any process may, since a match is written with the claims on its seeks or not at all. */
export class Seeks {
  constructor(private readonly parts: ClubParts) {}

  waiting(limit: number = SEEKS_PER_ROUND): Promise<SeekRow[]> {
    const { store, clock } = this.parts;
    const query = store.db
      .selectFrom("seeks")
      .selectAll()
      .where("match_id", "is", null)
      .where("expires_at", ">", clock.now());
    return query.orderBy("created_at").limit(limit).execute();
  }

  /** Returns how to stop. */
  start(): () => Promise<void> {
    const { clock, log } = this.parts;
    return repeat(clock, ROUND_MS, (stopped) =>
      this.round(stopped).catch((error: unknown) => void (stopped.aborted || report(log, error, "pairing failed"))),
    );
  }

  /** Seats one seeker now, with any who have the same wish and may meet them, and bots. */
  async fill(own: SeekRow): Promise<void> {
    const wish = JSON.parse(own.wish) as SeekCriteria;
    // Someone who wants a rated match has not agreed to an unrated one.
    const others = wish.rated
      ? []
      : (await this.waiting()).filter((seek) => seek.wish === own.wish && seek.id !== own.id);
    const isBlocked = await this.blocksAmong([own, ...others]);
    const group = [own];
    for (const other of others)
      if (group.length < wish.seats && group.every((member) => mayMeet(member, other, isBlocked))) group.push(other);
    await this.seat(group, { ...wish, rated: false });
  }

  private async round(stopped: AbortSignal): Promise<void> {
    const byWish = new Map<string, SeekRow[]>();
    for (const seek of await this.waiting())
      (byWish.get(seek.wish) ?? byWish.set(seek.wish, []).get(seek.wish))?.push(seek);
    for (const [text, seekers] of byWish) {
      const wish = JSON.parse(text) as SeekCriteria;
      if (seekers.length < wish.seats) continue;
      for (const group of groupsOf(seekers, wish.seats, this.parts.clock.now(), await this.blocksAmong(seekers))) {
        await this.parts.background.yield("pairing", stopped);
        await this.seat(group, wish);
      }
    }
  }

  private blocksAmong(seekers: SeekRow[]): ReturnType<typeof blockedPairs> {
    return blockedPairs(
      this.parts.store.db,
      seekers.flatMap(({ player_id }) => player_id ?? []),
    );
  }

  private async seat(group: SeekRow[], wish: SeekCriteria): Promise<void> {
    const { store, lobby, clock } = this.parts;
    const id = randomHex(ID_LENGTH / 2);
    const order = range(wish.seats);
    seededRandom(id).shuffle(order);
    const nameOf = await namesOf(
      store.db,
      group.map(({ player_id }) => player_id),
    );
    const seated = group.map(({ player_id, name, token_hash, credential, adds_nonce }, index) => ({
      ...{ seat: nth(order, index), playerId: player_id, tokenHash: token_hash, credential },
      owesNonce: adds_nonce > 0 || undefined,
      ...(name === null ? { name: nameOf(player_id ?? ""), player: true } : { name, player: false }),
    }));
    const kinds = range(wish.seats).map((seat): SeatKind =>
      seated.some((each) => each.seat === seat) ? "human" : "bot:normal",
    );
    const fixed = { id, hostHash: unusableTokenHash(), ...timesAfterGrace(wish.clock, clock.now()) };
    const rows = lobby.rowsFor(clubMatch(wish, kinds), fixed, seated);
    try {
      await store.write(async (db) => {
        await writeRows(db, rows);
        // Two processes that lock seeks in one order cannot deadlock.
        for (const seek of group.toSorted((a, b) => a.id.localeCompare(b.id))) {
          const claim = db.updateTable("seeks").set({ match_id: id, seat: nth(order, group.indexOf(seek)) });
          const { numUpdatedRows } = await claim
            .where("id", "=", seek.id)
            .where("match_id", "is", null)
            .executeTakeFirst();
          if (numUpdatedRows === 0n) throw new AlreadyGone();
        }
      });
    } catch (error) {
      if (!(error instanceof AlreadyGone)) throw error;
    }
  }
}
