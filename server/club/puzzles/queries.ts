import type { PuzzleResultRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import type { Merger } from "../people.ts";

/** Those that have ended are in the order of ending. */
export function resultsOf(db: Db, player: string): Promise<PuzzleResultRow[]> {
  const own = db.selectFrom("puzzle_results").selectAll().where("player_id", "=", player);
  return own.orderBy("ended_at").orderBy("puzzle").execute();
}

type Try = Pick<PuzzleResultRow, "player_id" | "puzzle" | "game" | "rating" | "match_id">;

/** Changes nothing if the player has tried the puzzle before. */
export async function noteFirstTry(db: Db, begun: Try): Promise<void> {
  await db
    .insertInto("puzzle_results")
    .values({ ...begun, outcome: null, ended_at: null, solved: 0 })
    .onConflict((row) => row.doNothing())
    .execute();
}

/** Ends the player's first try at the puzzle, if it is under way. */
export async function endFirstTry(
  db: Db,
  which: Pick<Try, "player_id" | "puzzle"> & Partial<Pick<Try, "match_id">>,
  ending: Pick<PuzzleResultRow, "outcome" | "ended_at">,
): Promise<void> {
  const open = db.updateTable("puzzle_results").where("outcome", "is", null);
  await open
    .set(ending)
    .where((eb) => eb.and(which))
    .execute();
}

export async function markSolved(db: Db, player: string, puzzle: string): Promise<void> {
  const own = db.updateTable("puzzle_results").where("player_id", "=", player);
  await own.set({ solved: 1 }).where("puzzle", "=", puzzle).execute();
}

/** A first try that was left until its match expired counts for nothing. */
export async function forgetOpenTry(db: Db, player: string, match: string): Promise<void> {
  const own = db.deleteFrom("puzzle_results").where("player_id", "=", player);
  await own.where("match_id", "=", match).where("outcome", "is", null).execute();
}

/** Where both have tried a puzzle, the player's first try stands. */
export async function mergeResults(db: Db, { guest, player }: Merger): Promise<void> {
  const puzzlesOf = db.selectFrom("puzzle_results").select("puzzle");
  const results = db.updateTable("puzzle_results");
  await results
    .set({ solved: 1 })
    .where("player_id", "=", player)
    .where("puzzle", "in", puzzlesOf.where("player_id", "=", guest).where("solved", "=", 1))
    .execute();
  await results
    .set({ player_id: player })
    .where("player_id", "=", guest)
    .where("puzzle", "not in", puzzlesOf.where("player_id", "=", player))
    .execute();
}
