import { range } from "../../../shared/core/lists.ts";
import { PAIRING, type SeekCriteria } from "../../../shared/protocol/club/pairing.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { SeatKind } from "../../../shared/protocol/protocol.ts";
import type { PlayerPolicy } from "../../match/commands/context.ts";
import { ID_LENGTH } from "../../match/lobby.ts";
import { isByDays } from "../../match/model/clocks.ts";
import { isFull } from "../../match/model/state.ts";
import type { Account } from "../../platform/caller.ts";
import { DAY_MS, pause } from "../../platform/clock.ts";
import { Refusal } from "../../platform/errors.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import { hash, mint } from "../../platform/tokens.ts";
import type { SeekRow } from "../../store/club-tables.ts";
import { writeRows } from "../../store/writing.ts";
import { blockedPairs } from "../moderation/blocks.ts";
import { newsJob } from "../notices/jobs.ts";
import type { ClubParts } from "../parts.ts";
import { keyLives } from "../players/credentials.ts";
import { playerNamed } from "../players/directory.ts";
import { FIRST_RATING, ratingsOf } from "../ratings/ratings.ts";
import { clubMatch, unusableTokenHash } from "../seating.ts";
import { HallWatch } from "./hall.ts";
import type { Seeks } from "./seeks.ts";

const LIVE_SEEK_MS = 30_000;
const DAYS_SEEK_MS = 14 * DAY_MS;
const LOOK_MS = 1000;
/** A challenger is at their page, which sends its nonce at once. */
const CHALLENGERS_NONCE_MS = 20_000;
/** No game has more, and a longer list should not be built only to be refused. */
const MOST_SEATS = 100;

type FoundSeek = SeekRow & { bySecret: boolean };

/** A guest's token follows from the seek's secret id, so only hashes need be stored. */
const tokenFor = (id: string): string => mint(id, "seat");
const humans = (count: number): SeatKind[] => range(Math.min(count, MOST_SEATS)).map(() => "human");

export function pairingRoutes(parts: ClubParts, seeks: Seeks, policy: PlayerPolicy): Route[] {
  const { store, lobby, owners, rates, clock } = parts;
  const hall = new HallWatch(parts, seeks);
  const dropAt = owners.define("drop if open", (live) =>
    live.change(async () => {
      if (isFull(live.match.state)) throw new Refusal("conflict", "That match has started.");
      await store.delete(live.id);
      live.close();
    }),
  );

  /** Its owner finds a seek by its secret id or by its row's. Anyone else needs the secret, which ends with its credential. */
  async function findSeek(id: string, account: Account | undefined): Promise<FoundSeek | null> {
    const seek = await store.db
      .selectFrom("seeks")
      .selectAll()
      .where("id", "in", [hash(id), id])
      .executeTakeFirst();
    if (!seek || (seek.match_id === null && seek.expires_at <= clock.now())) return null;
    const bySecret = seek.id !== id && (await keyLives(store.db, seek.credential, clock.now()));
    return bySecret || (account && seek.player_id === account.id) ? { ...seek, bySecret } : null;
  }

  async function seekOf(id: string, account: Account | undefined): Promise<FoundSeek> {
    const seek = await findSeek(id, account);
    if (!seek) throw new Refusal("not_found", "There is no such seek. It may have ended.");
    return seek;
  }

  function found(id: string, { match_id, seat, bySecret }: FoundSeek): Given<typeof PAIRING.sought> {
    if (match_id === null || seat === null) return { match: null };
    return { match: match_id, seat, token: bySecret ? tokenFor(id) : undefined };
  }

  return routesOf(PAIRING, {
    async seek({ name: given, game, seats, clock: time, rated, addsNonce = false }, { caller, account }) {
      const wish: SeekCriteria = { game, seats, clock: time, rated };
      lobby.check(clubMatch(wish, humans(seats)));
      if (seats < 2) throw new Refusal("malformed", "seats: looking for opponents takes at least 2");
      if (rated && !account?.name) throw new Refusal("unauthorized", "A rated match is for players. Sign in first.");
      await rates.spend("matchesPerAddress", caller.address);
      const { name, player } = await policy.nameFor(caller, given);
      const [id, now] = [mint(caller.key, "seek", wish), clock.now()];
      const rating = (account && (await ratingsOf(store.db, account.id))[game]?.rating) ?? FIRST_RATING;
      const row = {
        id: hash(id),
        wish: JSON.stringify(wish),
        player_id: account?.id ?? null,
        name: player ? null : name,
        rating,
        credential: account?.credential ?? null,
        lasting: Number(player && account?.via === "session" && isByDays(time)),
        adds_nonce: Number(addsNonce),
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

    async sought({ id, wait }, { account, signal }) {
      for (const until = clock.now() + 1000 * wait; ; await pause(clock, LOOK_MS, signal)) {
        signal.throwIfAborted();
        const seek = await seekOf(id, account);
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

    async withdrawSeek({ id }, { account }) {
      const seek = await findSeek(id, account);
      if (!seek) return {};
      await store.write((db) =>
        db.deleteFrom("seeks").where("id", "=", seek.id).where("match_id", "is", null).execute(),
      );
      if (await findSeek(id, account)) throw new Refusal("conflict", "That seek has found its match already.");
      return {};
    },

    async fillSeek({ id }, { account }) {
      // Another of the group may be seated elsewhere at the same moment.
      for (let seek = await seekOf(id, account); ; seek = await seekOf(id, account)) {
        if (seek.match_id !== null) return found(id, seek);
        await seeks.fill(seek);
      }
    },

    async challenge({ name, seat, addsNonce, ...wish }, { account, caller }) {
      const rival = await playerNamed(store.db, name);
      const isBlocked = await blockedPairs(store.db, [account.id]);
      if (rival.id === account.id || rival.banned || isBlocked(account.id, rival.id))
        throw new Refusal("forbidden", "You cannot challenge that player.");
      await rates.spend("matchesPerAddress", caller.address);
      const id = mint(caller.key, "challenge", account.id, rival.id, wish).slice(0, ID_LENGTH);
      if (await store.match(id)) return { id };
      const challenger = { seat, name: account.name, player: true, playerId: account.id, credential: null };
      const rows = lobby.rowsFor(
        { ...clubMatch(wish, humans(2)), visibility: "unlisted" },
        { id, hostHash: unusableTokenHash(), dealBy: clock.now() + CHALLENGERS_NONCE_MS },
        [{ ...challenger, tokenHash: unusableTokenHash(), owesNonce: addsNonce || undefined }],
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
