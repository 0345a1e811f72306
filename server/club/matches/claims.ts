import type { Holder } from "../../match/model/people.ts";
import type { Account } from "../../platform/caller.ts";
import { hash } from "../../platform/tokens.ts";
import { addJobs } from "../../store/writing.ts";
import { HOLIDAY_CHANGED, holidayEnd } from "../holidays/queries.ts";
import type { ClubParts } from "../feature.ts";
import { RESULTS_DUE } from "../ratings/results.ts";
import { claimHolder } from "./queries.ts";
import { unlessGone } from "./table-acts.ts";

/** Gives a player the seat that a token holds, unless it is or was someone's. The token then ends with their credential. Returns whether it did. */
export async function claimSeat(
  { reader, store, clock }: ClubParts,
  { id: player, credential }: Account,
  id: string,
  token: string,
): Promise<boolean> {
  const stored = await reader.load(id).catch(unlessGone);
  const n = stored?.match.state.seats.find(({ tokenHash }) => tokenHash === hash(token))?.holder;
  const isNobodys = (each: Holder): boolean => each.n === n && each.playerId === null && each.credential === null;
  const holder = stored?.holders.find(isNobodys);
  if (!stored || !holder) return false;
  await store.write(async (db) => {
    const now = clock.now();
    await claimHolder(db, id, holder.n, player, credential);
    if (stored.finishedAt !== null) await addJobs(db, RESULTS_DUE.row(id, { match: id }, now));
    else if (await holidayEnd(db, player, now)) await addJobs(db, HOLIDAY_CHANGED.row(player, { player }, now));
  });
  return true;
}
