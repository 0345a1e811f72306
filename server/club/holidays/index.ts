import { HOLIDAYS } from "../../../shared/protocol/club/holidays.ts";
import type { LiveMatch } from "../../match/live/live-match.ts";
import { takesHolidays } from "../../match/model/time.ts";
import { headerIn } from "../../match/stored/listing.ts";
import { routesOf } from "../../platform/routes.ts";
import { on } from "../../store/jobs.ts";
import { addJobs } from "../../store/writing.ts";
import type { ClubParts, Feature } from "../feature.ts";
import { holdersOf, unfinishedSeats } from "../matches/queries.ts";
import { unlessGone } from "../matches/table-acts.ts";
import { HOLIDAY_CHANGED, holidayEnd, holidayOf, holidaysSince, setHoliday } from "./queries.ts";

/** So many of the most urgent matches hear of a holiday before the answer. A job tells the rest. */
const TOLD_AT_ONCE = 25;

/** Brings a player's seats at one table into line with their holiday, as the store has it now. */
function heedHoliday({ store, clock }: ClubParts, live: LiveMatch, player: string): Promise<void> {
  return live.change(async () => {
    const until = (await holidayEnd(store.db, player, clock.now())) ?? null;
    for (const { seat, player_id, gone, ended_at } of await holdersOf(store.db, live.id)) {
      const known = live.match.seat(seat).holiday?.until ?? 0;
      const isSo = until === (known > clock.now() ? known : null);
      if (player_id === player && !gone && ended_at === null && !isSo)
        await live.commit({ change: { type: "holiday", seat, until } });
    }
  });
}

/** Time off from matches by days. */
export const holidays: Feature = {
  personalData: {
    // The rows go with the player's own.
    tables: ["holidays"],
    export: async (db, player) => ({ holidays: await holidaysSince(db, player, 0) }),
    async merge(db, { player, at }) {
      if (await holidayEnd(db, player, at)) await addJobs(db, HOLIDAY_CHANGED.row(player, { player }, at));
    },
  },
  open(parts) {
    const { store, owners, background, clock } = parts;
    const heedAt = owners.define("holiday", (live, player: string) => heedHoliday(parts, live, player));

    async function tellMatches(player: string, most: number, signal: AbortSignal): Promise<void> {
      for (const { match_id } of await unfinishedSeats(store.db, player, most)) {
        await background.yield(`holiday ${player}`, signal);
        const { clock = { kind: "none" }, noHolidays } = headerIn((await store.match(match_id)) ?? { header: "" });
        if (takesHolidays({ clock, noHolidays })) await heedAt(match_id, player).catch(unlessGone);
      }
    }

    return {
      jobs: [on(HOLIDAY_CHANGED, ({ player }, { signal }) => tellMatches(player, 1e9, signal))],
      routes: routesOf(HOLIDAYS, {
        async setHoliday({ until }, { account, signal }) {
          await store.write((db) => setHoliday(db, account.id, until, clock.now()));
          await tellMatches(account.id, TOLD_AT_ONCE, signal);
          return holidayOf(store.db, account.id, clock.now());
        },
      }),
    };
  },
};
