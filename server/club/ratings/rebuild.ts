import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { RatingRow, ResultRow } from "../../store/club-tables.ts";
import type { Db, Store } from "../../store/store.ts";
import { nextNumber } from "../site-values.ts";
import { deleteRating, putRating, putRatingChange, ratedResults, ratingRows, type RatingKey } from "./queries.ts";
import { rateMatch } from "./rate.ts";
import { RESULTS_COUNT } from "./results.ts";

const NUMBERS_PER_READ = 1000;
/** A server beside this command has to wait for each transaction, so they are short, with pauses between. */
const ROWS_PER_WRITE = 100;
const PAUSE_MS = 50;

const keyOf = ({ player_id, game, side }: RatingKey): string => JSON.stringify([player_id, game, side]);

/** All ratings, worked out in memory from the results, and the writes that would bring the store into line. */
class Reckoning {
  readonly writes = new Map<string, (db: Db) => Promise<void>>();
  matches = 0;
  private readonly ratings = new Map<string, RatingRow>();
  private through = 0;

  async readThrough(db: Db, last: number): Promise<void> {
    while (this.through < last) {
      const end = Math.min(last, this.through + NUMBERS_PER_READ);
      const byMatch = new Map<number | null, ResultRow[]>();
      for (const row of await ratedResults(db, this.through, end))
        byMatch.set(row.n, [...(byMatch.get(row.n) ?? []), row]);
      for (const results of byMatch.values()) this.rate(results);
      this.through = end;
    }
  }

  /** Leaves out the writes of ratings that are right already, and adds those that delete a rating with no result. */
  compareWith(stored: RatingRow[]): void {
    for (const row of stored) {
      const right = this.ratings.get(keyOf(row));
      if (!right) this.writes.set(keyOf(row), (db) => deleteRating(db, row));
      else if (isDeepStrictEqual({ ...row }, right)) this.writes.delete(keyOf(row));
    }
  }

  private rate(results: ResultRow[]): void {
    this.matches++;
    for (const [index, { result, rating }] of rateMatch(results, (key) => this.ratings.get(keyOf(key))).entries()) {
      this.ratings.set(keyOf(rating), rating);
      this.writes.set(keyOf(rating), (db) => putRating(db, rating));
      const { rating_before, rating_after } = results[index] ?? {};
      if (rating_before !== result.rating_before || rating_after !== result.rating_after)
        this.writes.set(`${result.match_id} ${result.seat}`, (db) => putRatingChange(db, result));
    }
  }
}

/** Works all ratings out again from the results, in the order in which they first were. Returns how many matches that took. */
export async function rebuildRatings(store: Store): Promise<number> {
  const reckoning = new Reckoning();
  await reckoning.readThrough(store.db, await store.write((db) => nextNumber(db, RESULTS_COUNT)));
  reckoning.compareWith(await ratingRows(store.db));
  do {
    await sleep(PAUSE_MS);
    await store.write(async (db) => {
      // Matches that a server has rated meanwhile may have started from a wrong rating.
      await reckoning.readThrough(db, await nextNumber(db, RESULTS_COUNT));
      for (const [key, write] of [...reckoning.writes].slice(0, ROWS_PER_WRITE)) {
        await write(db);
        reckoning.writes.delete(key);
      }
    });
  } while (reckoning.writes.size > 0);
  return reckoning.matches;
}
