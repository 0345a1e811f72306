import { range } from "../../../shared/core/lists.ts";
import { PAIRING } from "../../../shared/protocol/club/pairing.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { SeatKind } from "../../../shared/protocol/protocol.ts";
import { ID_LENGTH } from "../../match/lobby.ts";
import { isByDays } from "../../match/model/clocks.ts";
import { DAY_MS, pause } from "../../platform/clock.ts";
import { Refusal } from "../../platform/errors.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import { hash, mint } from "../../platform/tokens.ts";
import type { SeekRow } from "../../store/club-tables.ts";
import { writeRows } from "../../store/writing.ts";
import { blockedPairs } from "../moderation/blocks.ts";
import { newsJob } from "../notices/jobs.ts";
import type { ClubParts } from "../parts.ts";
import { playerNamed } from "../players/directory.ts";
import type { Gate } from "../players/gate.ts";
import { FIRST_RATING, ratingsOf } from "../ratings/ratings.ts";
import { clubMatch, nobodysHash } from "../seating.ts";
import { HallWatch } from "./hall.ts";
import type { Seeks, Wish } from "./seeks.ts";

const LIVE_SEEK_MS = 30_000;
const DAYS_SEEK_MS = 14 * DAY_MS;
const LOOK_MS = 1000;
/** No game has more, and a longer list should not be built only to be refused. */
const MOST_SEATS = 100;

/** A guest's token follows from the seek's secret id, so only hashes need be stored. */
const tokenFor = (id: string): string => mint(id, "seat");
const humans = (count: number): SeatKind[] => range(Math.min(count, MOST_SEATS)).map(() => "human");

export function pairingRoutes(parts: ClubParts, seeks: Seeks, gate: Gate): Route[] {
  const { store, lobby, owners, rates, clock } = parts;
  const hall = new HallWatch(parts, seeks);
  const dropAt = owners.define("drop if open", (live) =>
    live.change(async () => {
      if (live.match.state.status !== "open") throw new Refusal("conflict", "That match has started.");
      await store.delete(live.id);
      live.close();
    }),
  );

  async function seekOf(id: string): Promise<SeekRow> {
    const seek = await store.db.selectFrom("seeks").selectAll().where("id", "=", hash(id)).executeTakeFirst();
    if (!seek || (seek.match_id === null && seek.expires_at <= clock.now()))
      throw new Refusal("not_found", "There is no such seek. It may have ended.");
    return seek;
  }

  function found(id: string, { match_id, seat }: SeekRow): Given<typeof PAIRING.sought> {
    return match_id === null || seat === null ? { match: null } : { match: match_id, seat, token: tokenFor(id) };
  }

  return routesOf(PAIRING, {
    async seek({ name: given, game, seats, clock: time, rated }, { caller, account }) {
      const wish: Wish = { game, seats, clock: time, rated };
      lobby.check(clubMatch(wish, humans(seats)));
      if (seats < 2) throw new Refusal("malformed", "seats: looking for opponents takes at least 2");
      if (rated && !account?.name) throw new Refusal("unauthorized", "A rated match is for players. Sign in first.");
      await rates.spend("matchesPerAddress", caller.address);
      const { name, player } = await gate.nameFor(caller, given);
      const [id, now] = [mint(caller.key, "seek", wish), clock.now()];
      const rating = (account && (await ratingsOf(store.db, account.id))[game]?.rating) ?? FIRST_RATING;
      const row = {
        id: hash(id),
        wish: JSON.stringify(wish),
        player_id: account?.id ?? null,
        name: player ? null : name,
        rating,
      };
      const expires_at = now + (isByDays(time) ? DAYS_SEEK_MS : LIVE_SEEK_MS);
      await store.write(async (db) => {
        await db
          .deleteFrom("seeks")
          .where("expires_at", "<", now - DAY_MS)
          .execute();
        // A player's new seek takes the place of one with the same wish.
        const earlier = db
          .deleteFrom("seeks")
          .where("wish", "=", row.wish)
          .where("match_id", "is", null)
          .where("id", "!=", row.id);
        if (account) await earlier.where("player_id", "=", account.id).execute();
        const seek = {
          ...row,
          token_hash: hash(tokenFor(id)),
          created_at: now,
          expires_at,
          match_id: null,
          seat: null,
        };
        await db
          .insertInto("seeks")
          .values(seek)
          .onConflict((each) => each.doNothing())
          .execute();
      });
      return { id };
    },

    async sought({ id, wait }, { signal }) {
      for (const until = clock.now() + 1000 * wait; ; await pause(clock, LOOK_MS, signal)) {
        signal.throwIfAborted();
        const seek = await seekOf(id);
        if (seek.match_id === null && seek.expires_at < clock.now() + LIVE_SEEK_MS - 5 * LOOK_MS)
          await store.write((db) =>
            db
              .updateTable("seeks")
              .set({ expires_at: clock.now() + LIVE_SEEK_MS })
              .where("id", "=", seek.id)
              .execute(),
          );
        if (seek.match_id !== null || clock.now() >= until) return found(id, seek);
      }
    },

    async withdrawSeek({ id }) {
      await store.write((db) =>
        db.deleteFrom("seeks").where("id", "=", hash(id)).where("match_id", "is", null).execute(),
      );
      if (await store.db.selectFrom("seeks").select("id").where("id", "=", hash(id)).executeTakeFirst())
        throw new Refusal("conflict", "That seek has found its match already.");
      return {};
    },

    async fillSeek({ id }) {
      // Another of the group may be seated elsewhere at the same moment.
      for (let seek = await seekOf(id); ; seek = await seekOf(id)) {
        if (seek.match_id !== null) return found(id, seek);
        await seeks.fill(seek);
      }
    },

    async challenge({ name, seat, ...wish }, { account, caller }) {
      const rival = await playerNamed(store.db, name);
      const isBlocked = await blockedPairs(store.db, [account.id]);
      if (rival.id === account.id || rival.banned || isBlocked(account.id, rival.id))
        throw new Refusal("forbidden", "You cannot challenge that player.");
      await rates.spend("matchesPerAddress", caller.address);
      const id = mint(caller.key, "challenge", account.id, rival.id, wish).slice(0, ID_LENGTH);
      if (await store.match(id)) return { id };
      const challenger = { seat, name: account.name, player: true, playerId: account.id, tokenHash: nobodysHash() };
      const rows = lobby.rowsFor(
        { ...clubMatch(wish, humans(2)), visibility: "unlisted" },
        { id, hostHash: nobodysHash() },
        [challenger],
      );
      const news = newsJob({ type: "challenge", match: id, seat: 1 - seat, player: rival.id, at: clock.now() });
      await store.write(async (db) => {
        await writeRows(db, rows, { outbox: [news] });
        await db
          .insertInto("challenges")
          .values({ match_id: id, seat: 1 - seat, player_id: rival.id, from_id: account.id })
          .execute();
      });
      return { id };
    },

    async decline({ match }, { account }) {
      const challenge = await store.db
        .selectFrom("challenges")
        .selectAll()
        .where("match_id", "=", match)
        .executeTakeFirst();
      if (!challenge || ![challenge.player_id, challenge.from_id].includes(account.id))
        throw new Refusal("not_found", "You have no such challenge.");
      await dropAt(match, null);
      return {};
    },

    hall: ({ after }, { account, signal }) => hall.next(after, account, signal),
  });
}
