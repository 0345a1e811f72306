import { RATINGS } from "../../../shared/protocol/club/ratings.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { Result } from "../../../shared/protocol/protocol.ts";
import { RANK } from "../../match/model/result.ts";
import { MATCH_ENDED } from "../../match/stored/jobs.ts";
import { resultIn } from "../../match/stored/listing.ts";
import { routesOf } from "../../platform/routes.ts";
import type { ResultRow } from "../../store/club-tables.ts";
import { on } from "../../store/jobs.ts";
import { matchTopic } from "../../store/topics.ts";
import type { ClubParts, Feature } from "../feature.ts";
import { profileOf } from "./profile.ts";
import { leaders, mergeResults, ratingRows, resultsOfMatch, resultsOfPlayer } from "./queries.ts";
import { ratingInfo } from "./ratings.ts";
import { recordResults, RESULTS_DUE } from "./results.ts";

const PLAYERS_PER_PAGE = 50;

/** What is left of the result of a match that has been deleted. A guest with no cookie leaves no row, and so a gap. */
function resultFrom(rows: ResultRow[]): Result {
  const isWhole = rows.every(({ seat }, index) => seat === index);
  const seats = rows.map(({ rank, how }) => ({ rank, how: how ?? (rank === RANK.last ? "resigned" : "played") }));
  return { rated: rows.some(({ n }) => n !== null), seats: isWhole ? seats : [], voidedBy: null };
}

async function resultWithChanges(
  { store, library }: ClubParts,
  id: string,
): Promise<Omit<Given<typeof RATINGS.ratingChanges>, "version">> {
  const match = await store.match(id);
  const result = match && resultIn(match);
  // A result is never shown without its changes, even if their job has not run yet.
  if (result?.rated && (await resultsOfMatch(store.db, id)).length === 0) await recordResults(store, library, id);
  const rows = await resultsOfMatch(store.db, id);
  const changes = rows.flatMap(({ seat, rating_before: before, rating_after: after }) =>
    before === null || after === null ? [] : { seat, before, after },
  );
  return { ...(result ?? resultFrom(rows)), changes };
}

/** Results, ratings and profiles. An erased player's rows stay, under an id that names nobody, since rivals' ratings rest on them. */
export const ratings: Feature = {
  personalData: {
    tables: ["results", "ratings"],
    export: async (db, player) => ({
      results: await resultsOfPlayer(db, player, 1e9),
      ratings: await ratingRows(db, player),
    }),
    merge: mergeResults,
  },
  open(parts) {
    const { store, feed, library, lobby, background } = parts;
    const record = ({ match }: { match: string }): Promise<void> => recordResults(store, library, match);
    return {
      jobs: [on(MATCH_ENDED, record), on(RESULTS_DUE, record)],
      routes: routesOf(RATINGS, {
        async leaderboard({ game, side, next = "0" }, { caller, signal }) {
          await background.yield(`reading ${caller.address}`, signal);
          const rows = await leaders(store.db, lobby.game(game).id, side, Number(next), PLAYERS_PER_PAGE + 1);
          const players = rows.slice(0, PLAYERS_PER_PAGE).map((row) => ({ name: row.name, ...ratingInfo(row) }));
          return { players, next: rows.length > players.length ? String(Number(next) + PLAYERS_PER_PAGE) : null };
        },

        ratingChanges({ match, after }, { signal }) {
          const build = (): ReturnType<typeof resultWithChanges> => resultWithChanges(parts, match);
          return feed.read(
            { key: `result ${match}`, topics: [matchTopic(match)], personal: true, build },
            after,
            signal,
          );
        },

        async profile(query, { account, caller, signal }) {
          await background.yield(`reading ${caller.address}`, signal);
          return profileOf(store, query, account?.id);
        },
      }),
    };
  },
};
