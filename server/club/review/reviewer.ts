import type { Review } from "../../../shared/protocol/club/review.ts";
import { REVIEW_VERSION } from "../../bots/review/review.ts";
import { ReviewWork, type PartDone, type Saved } from "../../bots/review/work.ts";
import { Run } from "../../engine/run.ts";
import { diceKey } from "../../match/model/match.ts";
import { JobKind, type Verdict } from "../../store/jobs.ts";
import { announce, tournamentTopic } from "../../store/topics.ts";
import type { ClubParts } from "../feature.ts";
import { movesOf } from "./moves.ts";
import { reviewRow, saveReview } from "./queries.ts";

/** Somebody waits for it. Each asker's reviews are one group. */
export const REVIEW_DUE = new JobKind<{ match: string }>("review-due", { atOnce: 4, perGroup: 1 });
/** A tournament's standings show luck, so its matches are reviewed unasked, one at a time. */
export const LUCK_DUE = new JobKind<{ match: string }>("luck-due", { atOnce: 1 });

/** About the longest that a bot waits for a thread which a review has. */
const PART_MS = 60;
const PROGRESS_MS = 1000;
const SAVE_MS = 5000;

/** Null for one that an earlier version worked out, whose verdicts may be wrong. */
export function currentReview(json: string): Review | null {
  const review = JSON.parse(json) as Review;
  return review.version === REVIEW_VERSION ? review : null;
}

/** Works reviews out in the bots' threads. What is done so far is saved, so any process can take the work up. */
export class Reviewer {
  private readonly underWay = new Set<string>();

  constructor(private readonly parts: ClubParts) {}

  async take(match: string, signal: AbortSignal): Promise<Verdict> {
    // The other lane has it.
    if (this.underWay.has(match)) return { again: this.parts.clock.now() + SAVE_MS };
    this.underWay.add(match);
    await this.work(match, signal).finally(() => this.underWay.delete(match));
    return undefined;
  }

  private async work(id: string, signal: AbortSignal): Promise<void> {
    const { store, reader, thinker, clock } = this.parts;
    const row = await reviewRow(store.db, id);
    if (!row || row.review !== null) return;
    const stored = await reader.load(id);
    const { game, header, state } = stored.match;
    const moves = await movesOf(reader, stored, { who: "reviews", signal });
    const { run } = Run.start(game, header.options, header.seats.length, diceKey(header, state), header.origin);
    const work = new ReviewWork(run, moves, id, row.work === null ? undefined : (JSON.parse(row.work) as Saved));

    let [toldAt, savedAt] = [clock.now(), clock.now()];
    for (let part; (part = work.nextPart(PART_MS));) {
      work.add(await thinker.inSpareTime<PartDone>("review", part, signal));
      if (clock.now() - toldAt < PROGRESS_MS) continue;
      toldAt = clock.now();
      const saves = toldAt - savedAt >= SAVE_MS;
      await store.write((db) =>
        saveReview(db, id, { progress: work.progress, ...(saves && { work: JSON.stringify(work.saved) }) }),
      );
      if (saves) savedAt = toldAt;
    }
    const { review } = work;
    const luck = JSON.stringify(review.seats.map((seat) => seat.luck));
    await store.write(async (db) => {
      await saveReview(db, id, { progress: 1, work: null, review: JSON.stringify(review), luck });
      if (header.tournament) announce(db, tournamentTopic(header.tournament));
    });
  }
}
