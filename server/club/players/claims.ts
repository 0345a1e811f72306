import type { Holder } from "../../match/model/people.ts";
import type { Account } from "../../platform/caller.ts";
import { Refusal, Unavailable } from "../../platform/errors.ts";
import { hash } from "../../platform/tokens.ts";
import { writeRows } from "../../store/writing.ts";
import type { ClubParts } from "../parts.ts";
import { RESULTS_DUE } from "../ratings/results.ts";

/** Gives a player the seat that a token holds, unless it is or was someone's. The token then ends with their credential. Returns whether it did. */
export async function claimSeat(
  { reader, store, clock }: ClubParts,
  { id: player, credential }: Account,
  id: string,
  token: string,
): Promise<boolean> {
  const stored = await reader.load(id).catch((error: unknown) => {
    if (error instanceof Refusal && !(error instanceof Unavailable)) return null;
    throw error;
  });
  const holder = stored?.match.state.seats.find(({ tokenHash }) => tokenHash === hash(token))?.holder;
  const isNobodys = (each: Holder): boolean => each.n === holder && each.playerId === null && each.credential === null;
  if (!stored?.holders.some(isNobodys)) return false;
  await store.write(async (db) => {
    const seat = db
      .updateTable("holders")
      .where("match_id", "=", id)
      .where("n", "=", holder ?? 0);
    await seat.set({ player_id: player, credential }).where("player_id", "is", null).execute();
    if (stored.finishedAt !== null) await writeRows(db, { outbox: [RESULTS_DUE.row(id, { match: id }, clock.now())] });
  });
  return true;
}
