import type { Review } from "../../../shared/protocol/club/review.ts";
import { REVIEW_VERSION } from "../../bots/review/review.ts";
import { ReviewWork, type PartDone, type Saved } from "../../bots/review/work.ts";
import { Run } from "../../engine/run.ts";
import { diceKey } from "../../match/model/match.ts";
import type { ReviewRow } from "../../store/club-tables.ts";
import { JobKind } from "../../store/outbox.ts";
import type { Db } from "../../store/store.ts";
import { writeRows } from "../../store/writing.ts";
import type { ClubParts } from "../parts.ts";
import { movesOf } from "./moves.ts";

const REVIEW_DUE = new JobKind<{ match: string }>("review-due");
/** About the longest that a bot waits for a thread which a review has. */
const PART_MS = 60;
const SAVE_MS = 1000;
/** The rest wait in the outbox, where they keep no other kind of job waiting. */
const AT_ONCE = 4;
const WAIT_MS = 2000;

/** Null for one that an earlier version worked out, whose verdicts may be wrong. */
export function currentReview(json: string): Review | null {
  const review = JSON.parse(json) as Review;
  return review.version === REVIEW_VERSION ? review : null;
}

/** Works reviews out in the bots' threads. What is done so far is saved, so any process can take the work up. */
export class Reviewer {
  private running = 0;
  private readonly stopping = new AbortController();

  constructor(private readonly parts: ClubParts) {
    parts.outbox.on(REVIEW_DUE, ({ match }) => this.take(match));
  }

  /** Of a finished match. Asking again changes nothing. */
  async ask(match: string): Promise<void> {
    await this.parts.store.write(async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto("reviews")
        .values({ match_id: match, progress: 0 })
        .onConflict((row) => row.doNothing())
        .executeTakeFirst();
      if (numInsertedOrUpdatedRows) await this.schedule(db, match, 0);
    });
  }

  /** Throws a stored review away, and starts on a new one. Its luck stays in the standings meanwhile. */
  async redo(match: string, stale: string): Promise<void> {
    await this.parts.store.write(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable("reviews")
        .set({ progress: 0, work: null, review: null })
        .where("match_id", "=", match)
        .where("review", "=", stale)
        .executeTakeFirst();
      if (numUpdatedRows) await this.schedule(db, match, 0);
    });
  }

  stop(): void {
    this.stopping.abort();
  }

  private schedule(db: Db, match: string, inMs: number): Promise<void> {
    return writeRows(db, { outbox: [REVIEW_DUE.row(match, { match }, this.parts.clock.now() + inMs)] });
  }

  private async take(match: string): Promise<void> {
    const later = (): Promise<void> => this.parts.store.write((db) => this.schedule(db, match, WAIT_MS));
    if (this.running >= AT_ONCE) return later();
    this.running++;
    try {
      await this.work(match);
    } catch (error) {
      if (!this.stopping.signal.aborted) throw error;
      await later();
    } finally {
      this.running--;
    }
  }

  private async work(id: string): Promise<void> {
    const { store, reader, thinker, clock } = this.parts;
    const { signal } = this.stopping;
    const row = await store.db.selectFrom("reviews").selectAll().where("match_id", "=", id).executeTakeFirst();
    if (!row || row.review !== null) return;
    const stored = await reader.load(id);
    const { game, header, state } = stored.match;
    const moves = await movesOf(reader, stored, { who: "reviews", signal });
    const { run } = Run.start(game, header.options, header.seats.length, diceKey(header, state), header.origin);
    const work = new ReviewWork(run, moves, id, row.work === null ? undefined : (JSON.parse(row.work) as Saved));

    for (let part, savedAt = clock.now(); (part = work.nextPart(PART_MS));) {
      work.add(await thinker.inSpareTime<PartDone>("review", part, signal));
      if (clock.now() - savedAt < SAVE_MS) continue;
      await this.save(id, { progress: work.progress, work: JSON.stringify(work.saved) });
      savedAt = clock.now();
    }
    const { review } = work;
    const luck = JSON.stringify(review.seats.map((seat) => seat.luck));
    await this.save(id, { progress: 1, work: null, review: JSON.stringify(review), luck });
  }

  private async save(id: string, changes: Partial<ReviewRow>): Promise<void> {
    await this.parts.store.write((db) =>
      db.updateTable("reviews").set(changes).where("match_id", "=", id).where("review", "is", null).execute(),
    );
  }
}
