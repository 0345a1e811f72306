import { Refusal, Unavailable } from "../../platform/errors.ts";
import { hash } from "../../platform/tokens.ts";
import { writeRows } from "../../store/writing.ts";
import type { ClubParts } from "../parts.ts";
import { RESULTS_DUE } from "../ratings/results.ts";

/** Gives a player the seat that a token holds, unless it is someone's already. Returns whether it did. */
export async function claimSeat(
  { reader, store, clock }: ClubParts,
  player: string,
  id: string,
  token: string,
): Promise<boolean> {
  const stored = await reader.load(id).catch((error: unknown) => {
    if (error instanceof Refusal && !(error instanceof Unavailable)) return null;
    throw error;
  });
  const holder = stored?.match.state.seats.find(({ tokenHash }) => tokenHash === hash(token))?.holder;
  if (!stored || !stored.holders.some(({ n, playerId }) => n === holder && playerId === null)) return false;
  await store.write(async (db) => {
    const seat = db
      .updateTable("holders")
      .where("match_id", "=", id)
      .where("n", "=", holder ?? 0);
    await seat.set({ player_id: player }).where("player_id", "is", null).execute();
    if (stored.finishedAt !== null) await writeRows(db, { outbox: [RESULTS_DUE.row(id, { match: id }, clock.now())] });
  });
  return true;
}
