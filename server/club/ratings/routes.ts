import { sql } from "kysely";
import { RATINGS } from "../../../shared/protocol/club/ratings.ts";
import { MATCH_ENDED } from "../../match/stored/jobs.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import type { ClubParts } from "../parts.ts";
import { ratingInfo } from "./ratings.ts";
import { recordResults, RESULTS_DUE } from "./results.ts";

const PLAYERS_PER_PAGE = 50;

/** The side that the player has played most, and of two that are level the first by name. */
const IS_MAIN_SIDE = sql<boolean>`not exists (select 1 from ratings as other
  where other.player_id = ratings.player_id and other.game = ratings.game
  and (other.matches > ratings.matches or other.matches = ratings.matches and other.side < ratings.side))`;

export function ratingRoutes({ store, library, lobby, outbox }: ClubParts): Route[] {
  const record = ({ match }: { match: string }): Promise<void> => recordResults(store, library, match);
  outbox.on(MATCH_ENDED, record);
  outbox.on(RESULTS_DUE, record);

  return routesOf(RATINGS, {
    async leaderboard({ game, side, next = "0" }) {
      const rows = await store.db
        .selectFrom("ratings")
        .innerJoin("players", "players.id", "player_id")
        .selectAll("ratings")
        .select("name")
        .where("game", "=", lobby.game(game).id)
        .where("banned", "=", 0)
        .where(side ? sql<boolean>`side = ${side}` : IS_MAIN_SIDE)
        .orderBy("mu", "desc")
        .orderBy("player_id")
        .limit(PLAYERS_PER_PAGE + 1)
        .offset(Number(next))
        .execute();
      const players = rows.slice(0, PLAYERS_PER_PAGE).map((row) => ({ name: row.name, ...ratingInfo(row) }));
      return { players, next: rows.length > players.length ? String(Number(next) + PLAYERS_PER_PAGE) : null };
    },

    async ratingChanges({ match }) {
      const rows = await store.db
        .selectFrom("results")
        .selectAll()
        .where("match_id", "=", match)
        .orderBy("seat")
        .execute();
      const changes = rows.flatMap(({ seat, rating_before: before, rating_after: after }) =>
        before === null || after === null ? [] : { seat, before, after },
      );
      return { changes };
    },
  });
}
