import type { RATINGS } from "../../../shared/protocol/club/ratings.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Given, Taken } from "../../../shared/protocol/operation.ts";
import { listingOf } from "../../match/stored/listing.ts";
import type { Db, Store } from "../../store/store.ts";
import { finishedSeats, playedAmong, unfinishedSeats } from "../matches/queries.ts";
import { playerNamed } from "../players/queries/players.ts";
import { headToHead, resultsOfPlayer } from "./queries.ts";
import { ratingsOf } from "./ratings.ts";

type Profile = Given<typeof RATINGS.profile>;

/** Figures come from this many of a player's latest results, which bounds the work. */
const RESULTS_COUNTED = 2000;
const RIVALS_SHOWN = 20;

async function figures(db: Db, id: string): Promise<Pick<Profile, "results" | "graphs">> {
  const rows = await resultsOfPlayer(db, id, RESULTS_COUNTED);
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

/** An unlisted match shows only to its players. So a page can be short, and still have a `next`. */
async function history(
  store: Store,
  id: string,
  viewer: string | undefined,
  next: string | undefined,
): Promise<Pick<Profile, "matches" | "next">> {
  const { db } = store;
  const [time, after = ""] = next?.split(".") ?? [];
  const unfinished = next ? [] : await unfinishedSeats(db, id, LIMITS.matchesPerPage);
  const finished = await finishedSeats(db, id, LIMITS.matchesPerPage, [Number(time ?? 1e15), after]);
  const held = [...unfinished, ...finished];
  const rows = await store.listed(held.map(({ match_id }) => match_id));
  const shared = viewer ? await playedAmong(db, viewer, [...rows.keys()]) : [];
  const matches = held.flatMap(({ match_id, seat }) => {
    const row = rows.get(match_id);
    const isShown = row?.visibility === "public" || shared.includes(match_id);
    return row && isShown ? { ...listingOf(row), seat } : [];
  });
  const last = finished[LIMITS.matchesPerPage - 1];
  // The page's mark must not give away the id of an unlisted match.
  const mark = last && (matches.at(-1)?.id === last.match_id ? last.match_id : "0");
  return { matches, next: last ? `${last.ended_at}.${mark}` : null };
}

export async function profileOf(
  store: Store,
  { name, next }: Taken<typeof RATINGS.profile>,
  viewer?: string,
): Promise<Profile> {
  const { db } = store;
  const player = await playerNamed(db, name);
  return {
    name: player.name,
    ratings: await ratingsOf(db, player.id),
    ...(await figures(db, player.id)),
    headToHead: await headToHead(db, player.id, RESULTS_COUNTED, RIVALS_SHOWN),
    ...(await history(store, player.id, viewer, next)),
  };
}
