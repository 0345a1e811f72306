import type { Holiday } from "../../../shared/protocol/club/holidays.ts";
import type { HolidayRow } from "../../store/club-tables.ts";
import { JobKind } from "../../store/jobs.ts";
import type { Db } from "../../store/store.ts";
import { announce, playerTopic } from "../../store/topics.ts";
import { addJobs } from "../../store/writing.ts";
import { changeHoliday, holidayIn, YEAR_MS } from "./allowance.ts";

/** The player's matches have yet to hear of it. */
export const HOLIDAY_CHANGED = new JobKind<{ player: string }>("holiday");

export function holidaysSince(db: Db, player: string, time: number): Promise<HolidayRow[]> {
  return db.selectFrom("holidays").selectAll().where("player_id", "=", player).where("ends_at", ">", time).execute();
}

export async function holidayOf(db: Db, player: string, now: number): Promise<Holiday> {
  return holidayIn(await holidaysSince(db, player, now - YEAR_MS), now);
}

/** Undefined unless the player is on holiday. */
export async function holidayEnd(db: Db, player: string, now: number): Promise<number | undefined> {
  return (await holidaysSince(db, player, now))[0]?.ends_at;
}

export async function setHoliday(db: Db, player: string, until: number | null, now: number): Promise<void> {
  // Writing the job first holds off another request of the same player.
  await addJobs(db, HOLIDAY_CHANGED.row(player, { player }, now));
  const span = changeHoliday(await holidaysSince(db, player, now - YEAR_MS), until, now);
  if (!span) return;
  await db
    .insertInto("holidays")
    .values({ ...span, player_id: player })
    .onConflict((row) => row.columns(["player_id", "began_at"]).doUpdateSet({ ends_at: span.ends_at }))
    .execute();
  announce(db, playerTopic(player));
}
