import { sql } from "kysely";
import type { PLAYERS } from "../../../shared/protocol/club/players.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Given, Taken } from "../../../shared/protocol/operation.ts";
import { listingOf } from "../../match/stored/listing.ts";
import type { Db, Store } from "../../store/store.ts";
import { ratingsOf } from "../ratings/ratings.ts";
import { playerNamed } from "./directory.ts";
import { heldSeats, listingsOf } from "./own-matches.ts";

type Profile = Given<typeof PLAYERS.profile>;

/** Figures come from this many of a player's latest results, which bounds the work. */
const RESULTS_COUNTED = 2000;
const RIVALS_SHOWN = 20;

async function figures(db: Db, id: string): Promise<Pick<Profile, "results" | "graphs">> {
  const rows = await db
    .selectFrom("results")
    .select(["game", "side", "rank", "ended_at", "rating_after"])
    .where("player_id", "=", id)
    .orderBy("ended_at", "desc")
    .limit(RESULTS_COUNTED)
    .execute();
  const [results, graphs]: [Profile["results"], Profile["graphs"]] = [{}, {}];
  for (const { game, side, rank, ended_at, rating_after } of rows.reverse()) {
    const tally = (results[game] ??= { played: 0, won: 0, streak: 0, bestStreak: 0 });
    tally.played++;
    tally.won += Number(rank === 1);
    tally.streak = rank === 1 ? tally.streak + 1 : 0;
    tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
    if (rating_after !== null)
      (graphs[side ? `${game}/${side}` : game] ??= []).push({ at: ended_at, rating: rating_after });
  }
  return { results, graphs };
}

function headToHead(db: Db, id: string): Promise<Profile["headToHead"]> {
  const own = db.selectFrom("results").select(["match_id", "rank"]).where("player_id", "=", id);
  return db
    .selectFrom(own.orderBy("ended_at", "desc").limit(RESULTS_COUNTED).as("own"))
    .innerJoin("results", "results.match_id", "own.match_id")
    .innerJoin("players", "players.id", "results.player_id")
    .select([
      "name",
      sql<number>`count(*)`.as("played"),
      sql<number>`count(*) filter (where own.rank < results.rank)`.as("ahead"),
      sql<number>`count(*) filter (where own.rank > results.rank)`.as("behind"),
    ])
    .where("players.id", "!=", id)
    .where("username", "is not", null)
    .groupBy("name")
    .orderBy("played", "desc")
    .limit(RIVALS_SHOWN)
    .execute();
}

/** An unlisted match shows only to its players. So a page can be short, and still have a `next`. */
async function history(
  store: Store,
  id: string,
  viewer: string | undefined,
  next: string | undefined,
): Promise<Pick<Profile, "matches" | "next">> {
  const { db } = store;
  const [time, after = ""] = next?.split(".") ?? [];
  const unfinished = next
    ? []
    : await heldSeats(db, id).where("ended_at", "is", null).limit(LIMITS.matchesPerPage).execute();
  const finished = await heldSeats(db, id)
    .where((eb) => eb(eb.refTuple("ended_at", "holders.match_id"), "<", eb.tuple(Number(time ?? 1e15), after)))
    .orderBy("ended_at", "desc")
    .orderBy("holders.match_id", "desc")
    .limit(LIMITS.matchesPerPage)
    .execute();
  const held = [...unfinished, ...finished];
  const rows = await listingsOf(store, held);
  const shared =
    viewer && rows.size > 0
      ? await heldSeats(db, viewer)
          .where("holders.match_id", "in", [...rows.keys()])
          .execute()
      : [];
  const matches = held.flatMap(({ match_id, seat }) => {
    const row = rows.get(match_id);
    const isShown = row?.visibility === "public" || shared.some((each) => each.match_id === match_id);
    return row && isShown ? { ...listingOf(row), seat } : [];
  });
  const last = finished[LIMITS.matchesPerPage - 1];
  // The page's mark must not give away the id of an unlisted match.
  const mark = last && (matches.at(-1)?.id === last.match_id ? last.match_id : "0");
  return { matches, next: last ? `${last.ended_at}.${mark}` : null };
}

export async function profileOf(
  store: Store,
  { name, next }: Taken<typeof PLAYERS.profile>,
  viewer?: string,
): Promise<Profile> {
  const { db } = store;
  const player = await playerNamed(db, name);
  return {
    name: player.name,
    ratings: await ratingsOf(db, player.id),
    ...(await figures(db, player.id)),
    headToHead: await headToHead(db, player.id),
    ...(await history(store, player.id, viewer, next)),
  };
}
