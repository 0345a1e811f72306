import type { Seat } from "../../../shared/core/play.ts";
import { JobKind, on } from "../../store/jobs.ts";
import type { Db } from "../../store/store.ts";
import { addJobs } from "../../store/writing.ts";
import type { ClubParts, Feature } from "../feature.ts";
import {
  eraseSeats,
  exportSeats,
  HOLDERS_CHANGED,
  hostedBy,
  mergeSeats,
  openTablesExcept,
  unfinishedSeats,
} from "./queries.ts";
import { unlessGone } from "./table-acts.ts";

interface Places {
  seats: { match: string; seat: Seat }[];
  hosted: string[];
}

/** A player has been banned, and may still hold seats. */
const BANNED = new JobKind<{ player: string }>("banned");
/** The places of someone who has been erased, which can no longer be found by their id. */
const ERASED = new JobKind<Places>("erased");
const GAME_OFF = new JobKind<{ match: string }>("game-off");

async function placesOf(db: Db, player: string): Promise<Places> {
  const seats = (await unfinishedSeats(db, player)).map(({ match_id, seat }) => ({ match: match_id, seat }));
  return { seats, hosted: await hostedBy(db, player, 1e9, 0) };
}

/** Nobody is to wait for someone who cannot come. */
async function vacate(
  { tables, background }: ClubParts,
  { seats, hosted }: Places,
  why: "banned" | "erased",
  signal: AbortSignal,
): Promise<void> {
  for (const { match, seat } of seats) {
    await tables.expel(match, seat).catch(unlessGone);
    await background.yield("vacating", signal);
  }
  for (const match of hosted) {
    await tables.befall(match, why).catch(unlessGone);
    await background.yield("vacating", signal);
  }
}

/** People's seats, chat, notes and marks. The match core writes these tables, and the club reaches them only through this folder. */
export const matches: Feature = {
  personalData: {
    tables: ["matches", "seats", "holders", "chat", "notes", "marks"],
    export: exportSeats,
    merge: mergeSeats,
    async hear(db, { type, player, at }) {
      if (type === "banned") await addJobs(db, BANNED.row(player, { player }, at));
      if (type !== "erased") return;
      await addJobs(db, ERASED.row(player, await placesOf(db, player), at));
      await eraseSeats(db, player, at);
    },
  },
  open(parts) {
    const { store, lobby, tables, clock } = parts;
    return {
      jobs: [
        on(HOLDERS_CHANGED, (job) => tables.renewHolders(job.matches)),
        on(BANNED, async ({ player }, { signal }) => vacate(parts, await placesOf(store.db, player), "banned", signal)),
        on(ERASED, (places, { signal }) => vacate(parts, places, "erased", signal)),
        on(GAME_OFF, async ({ match }) => void (await tables.befall(match, "gameOff").catch(unlessGone))),
      ],
      async start() {
        const stale = await openTablesExcept(store.db, lobby.gameIds);
        const jobs = stale.map((match) => GAME_OFF.row(match, { match }, clock.now()));
        if (jobs.length > 0) await store.write((db) => addJobs(db, ...jobs));
      },
    };
  },
};
