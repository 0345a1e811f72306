import { isByDays } from "../../../shared/protocol/clocks.ts";
import { PAIRING, type SeekCriteria } from "../../../shared/protocol/club/pairing.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { Account } from "../../platform/caller.ts";
import { DAY_MS } from "../../platform/clock.ts";
import { refuse, refuseField } from "../../platform/refusals.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import { hash, mint } from "../../platform/tokens.ts";
import type { SeekRow } from "../../store/club-tables.ts";
import { checkTerms } from "../matches/seating.ts";
import type { ClubParts } from "../feature.ts";
import { keyLives } from "../players/queries/credentials.ts";
import { FIRST_RATING, ratingsOf } from "../ratings/ratings.ts";
import { sourceOf } from "../sources.ts";
import type { Challenges } from "./challenges.ts";
import { LIVE_SEEK_MS, type Matchmaker } from "./matchmaker.ts";
import { addSeek, befallSeeks, prolongSeek, seekAmong, seeksBy, seekTopic } from "./queries/seeks.ts";

const DAYS_SEEK_MS = 14 * DAY_MS;
/** A program that asks more often than this does not cause a write each time. */
const PROLONGED_MS = 5000;

type FoundSeek = SeekRow & { bySecret: boolean };

/** A guest's token follows from the seek's secret id, so only hashes need be stored. */
const tokenFor = (id: string): string => mint(id, "seat");

export function pairingRoutes(parts: ClubParts, matchmaker: Matchmaker, challenges: Challenges): Route[] {
  const { store, feed, policy, rates, clock } = parts;

  /** Its owner finds a seek by its secret id or by its row's. Anyone else needs the secret, which ends with its credential. */
  async function findSeek(id: string, account: Account | undefined): Promise<FoundSeek | null> {
    const seek = await seekAmong(store.db, [hash(id), id]);
    if (!seek || (seek.match_id === null && matchmaker.endOf(seek) <= clock.now())) return null;
    const bySecret = seek.id !== id && (await keyLives(store.db, seek.credential, clock.now()));
    return bySecret || (account && seek.player_id === account.id) ? { ...seek, bySecret } : null;
  }

  async function seekOf(id: string, account: Account | undefined): Promise<FoundSeek> {
    const seek = await findSeek(id, account);
    if (!seek) throw refuse("not_found", "noSeek");
    return seek;
  }

  function found(id: string, { match_id, seat, bySecret }: FoundSeek): Given<typeof PAIRING.sought> {
    if (match_id === null || seat === null) return { match: null };
    return { match: match_id, seat, token: bySecret ? tokenFor(id) : undefined };
  }

  return routesOf(PAIRING, {
    async seek({ name: given, game, seats, clock: time, rated, addsNonce = false }, { caller, account }) {
      const wish: SeekCriteria = { game, seats, clock: time, rated };
      checkTerms(parts, wish, seats);
      if (seats < 2) throw refuseField("seats", "seekAlone");
      if (rated && !account?.name) throw refuse("unauthorized", "ratedForPlayers");
      const { name, player } = await policy.nameFor(caller, given);
      const [id, now] = [mint(caller.key, "seek", wish), clock.now()];
      const seek: SeekRow = {
        id: hash(id),
        wish: JSON.stringify(wish),
        player_id: account?.id ?? null,
        name: player ? null : name,
        source: await sourceOf(policy, caller),
        rating: (account && (await ratingsOf(store.db, account.id))[game]?.rating) ?? FIRST_RATING,
        token_hash: hash(tokenFor(id)),
        credential: account?.credential ?? null,
        lasting: Number(player && account?.via === "session" && isByDays(time)),
        adds_nonce: Number(addsNonce),
        created_at: now,
        expires_at: now + (isByDays(time) ? DAYS_SEEK_MS : LIVE_SEEK_MS),
        match_id: null,
        seat: null,
      };
      await store.write(async (db) => {
        // A player's new seek takes the place of one with the same wish.
        const own = account ? await seeksBy(db, "player_id", account.id) : [];
        await befallSeeks(
          db,
          own.filter((each) => each.wish === seek.wish && each.id !== seek.id),
          "withdrawn",
        );
        if (rates.enabled && (await seeksBy(db, "source", seek.source)).length >= LIMITS.seeksPerSource)
          throw refuse("conflict", "tooManySeeks", { most: LIMITS.seeksPerSource });
        await addSeek(db, seek);
      });
      return { id };
    },

    async sought({ id, wait }, { account, signal }) {
      const seek = await seekOf(id, account);
      if (seek.match_id !== null) return found(id, seek);
      const until = clock.now() + LIVE_SEEK_MS;
      if (seek.expires_at < until - PROLONGED_MS) await store.write((db) => prolongSeek(db, seek.id, until));
      if (wait === 0) return found(id, seek);
      const build = async (): Promise<{ waits: boolean }> => ({
        waits: (await seekAmong(store.db, [seek.id]))?.match_id === null,
      });
      const topic = seekTopic(seek.id);
      await feed.until(
        { key: topic, topics: [topic], personal: true, build },
        ({ value }) => !value.waits,
        1000 * wait,
        signal,
      );
      return found(id, await seekOf(id, account));
    },

    async withdrawSeek({ id }, { account }) {
      const seek = await findSeek(id, account);
      if (!seek) return {};
      await store.write((db) => befallSeeks(db, [seek], "withdrawn"));
      if (await findSeek(id, account)) throw refuse("conflict", "seekMatched");
      return {};
    },

    async fillSeek({ id }, { account }) {
      // Another of the group may be seated elsewhere at the same moment.
      for (let seek = await seekOf(id, account); ; seek = await seekOf(id, account)) {
        if (seek.match_id !== null) return found(id, seek);
        await matchmaker.fill(seek);
      }
    },

    challenge: async (request, { account, caller }) => ({ id: await challenges.send(account.id, request, caller.key) }),
    challenged: ({ match, after }, { account, signal }) =>
      feed.read(challenges.resource(match, account.id), after, signal),

    async decline({ match }, { account }) {
      await challenges.refuse(match, account.id);
      return {};
    },
  });
}
