import { PUZZLES } from "../../../shared/protocol/club/puzzles.ts";
import { MATCH_ENDED } from "../../match/stored/jobs.ts";
import { routesOf } from "../../platform/routes.ts";
import { on } from "../../store/jobs.ts";
import type { Feature } from "../feature.ts";
import { RESULTS_DUE } from "../ratings/results.ts";
import { Finder } from "./finder.ts";
import { mergeResults, resultsOf } from "./queries.ts";
import { Tries, TRY_EXPIRES } from "./tries.ts";

const PUZZLES_PER_PAGE = 200;

/** Positions with a goal that can be made sure of within the turn, and each player's puzzle ratings. */
export const puzzles: Feature = {
  personalData: {
    // The rows go with the player's own.
    tables: ["puzzle_results"],
    export: async (db, player) => ({ puzzles: await resultsOf(db, player) }),
    merge: mergeResults,
  },
  open(parts) {
    const { lobby } = parts;
    const finder = new Finder(parts);
    const tries = new Tries(parts, finder);
    return {
      jobs: [
        on(MATCH_ENDED, ({ match, alone }) => (alone === "puzzle" ? tries.score(match) : undefined)),
        on(RESULTS_DUE, ({ match }) => tries.score(match)),
        on(TRY_EXPIRES, ({ match }) => tries.expire(match)),
      ],
      routes: routesOf(PUZZLES, {
        async puzzles({ game: asked, next = "0" }) {
          const games = (asked === undefined ? lobby.gameIds : [asked]).map((id) => lobby.game(id));
          const all = (await Promise.all(games.map((game) => finder.collectionOf(game)))).flat();
          const end = Number(next) + PUZZLES_PER_PAGE;
          const page = all.slice(Number(next), end);
          return {
            puzzles: page.map(({ id, game, difficulty, goal, rating }) => ({ id, game, difficulty, goal, rating })),
            next: end < all.length ? String(end) : null,
          };
        },

        puzzleProgress: async (_input, { account }) => ({ games: await tries.progressOf(account?.id) }),

        tryPuzzle: (request, call) => tries.begin(request, call),

        async missedWin({ seat }, call, id) {
          const found = await finder.missedWin(id, seat, call);
          return { missed: found && { puzzle: found.id, step: found.step, round: found.round } };
        },
      }),
    };
  },
};
