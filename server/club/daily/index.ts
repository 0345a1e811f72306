import { DAILY } from "../../../shared/protocol/club/daily.ts";
import { MATCH_ENDED } from "../../match/stored/jobs.ts";
import { refuse } from "../../platform/refusals.ts";
import { routesOf } from "../../platform/routes.ts";
import { on } from "../../store/jobs.ts";
import type { Feature } from "../feature.ts";
import { RESULTS_DUE } from "../ratings/results.ts";
import { dayAsked, endOf, sealedUntil, streakIn } from "./days.ts";
import { daysPlayedOut, mergeTries, triesOf } from "./queries.ts";
import { linesPage, scoreIn, standingsPage } from "./standings.ts";
import { Tries } from "./tries.ts";

/** One deal a day for each game, the same for everybody. */
export const daily: Feature = {
  personalData: {
    // The rows go with the player's own.
    tables: ["deals", "daily_tries"],
    export: async (db, player) => ({ dailyDeals: await triesOf(db, player) }),
    merge: mergeTries,
  },
  open(parts) {
    const { store, lobby, background, clock } = parts;
    const tries = new Tries(parts);
    return {
      jobs: [
        on(MATCH_ENDED, ({ match, alone }) => (alone === "daily" ? tries.score(match) : undefined)),
        on(RESULTS_DUE, ({ match }) => tries.score(match)),
      ],
      routes: routesOf(DAILY, {
        async daily({ date }, { account }) {
          const day = dayAsked(date, clock.now());
          if (account) await tries.catchUp({ player_id: account.id });
          const own = account ? await triesOf(store.db, account.id, day) : [];
          const games = lobby.gameIds.map((game) => {
            const row = own.find((each) => each.game === game);
            const score = row?.ended_at ? scoreIn(row) : null;
            return { game, played: row !== undefined, match: row?.match_id ?? null, score };
          });
          const streak = account ? streakIn(await daysPlayedOut(store.db, account.id), clock.now()) : 0;
          return { date: day, endsAt: endOf(day), sealed: clock.now() < sealedUntil(day), games, streak };
        },

        playDaily: (request, call) => tries.begin(request, call),

        async dailyStandings({ game, date, next = "0" }, { account, caller, signal }) {
          const deal = { game: lobby.game(game).id, day: dayAsked(date, clock.now()) };
          await background.yield(`reading ${caller.address}`, signal);
          await tries.catchUp(deal);
          return standingsPage(store.db, { ...deal, offset: Number(next), viewer: account?.id });
        },

        async dailyLines({ game, date, next = "0" }, call) {
          const deal = { game: lobby.game(game).id, day: dayAsked(date, clock.now()) };
          if (clock.now() < sealedUntil(deal.day)) throw refuse("forbidden", "sealed");
          const page = { ...deal, offset: Number(next), viewer: call.account?.id };
          return linesPage(parts, page, call);
        },
      }),
    };
  },
};
