import { REVIEW } from "../../../shared/protocol/club/review.ts";
import type { Origin } from "../../../shared/protocol/record.ts";
import { historyOf } from "../../match/archive/history.ts";
import { matchTask } from "../../match/archive/moves.ts";
import type { PositionTask } from "../../match/archive/position.ts";
import { checkUnsealed } from "../../match/model/seal.ts";
import { headerIn } from "../../match/stored/listing.ts";
import { noSuchMatch } from "../../match/stored/reader.ts";
import type { Caller } from "../../platform/caller.ts";
import { refuse, refuseField, type Reason } from "../../platform/refusals.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import { addJobs } from "../../store/writing.ts";
import type { ClubParts } from "../feature.ts";
import { sourceOf } from "../sources.ts";
import { addReview, discardReview, reviewState, reviewTopic } from "./queries.ts";
import { currentReview, REVIEW_DUE } from "./reviewer.ts";

export function reviewRoutes(parts: ClubParts): Route[] {
  const { store, feed, reader, lobby, owners, policy, rates, thinker, clock } = parts;

  async function checkFinished(id: string, reason: Reason): Promise<void> {
    const match = await store.match(id);
    if (!match) throw noSuchMatch();
    if (match.status !== "finished") throw refuse("conflict", reason);
    checkUnsealed(headerIn(match), clock.now());
  }

  /** Asking again changes nothing. One that waits behind a tournament's others moves up. */
  async function ask(match: string, stale: string | null, caller: Caller): Promise<void> {
    const job = REVIEW_DUE.row(match, { match }, clock.now(), await sourceOf(policy, caller));
    if (!stale && (await store.hasJob(job))) return;
    await checkFinished(match, "reviewAtEnd");
    // It refuses a match that is damaged.
    await reader.load(match);
    await rates.spendFor("reviews", caller);
    await store.write(async (db) => {
      await (stale ? discardReview(db, match, stale) : addReview(db, match));
      await addJobs(db, job);
    });
  }

  return routesOf(REVIEW, {
    async review({ after }, { caller, signal }, id) {
      const { review: stored = null } = (await reviewState(store.db, id)) ?? {};
      const known = stored === null ? null : currentReview(stored);
      if (known) return known;
      await ask(id, stored, caller);
      const build = async (): Promise<{ progress: number }> => ({
        progress: (await reviewState(store.db, id))?.progress ?? 0,
      });
      const topic = reviewTopic(id);
      const { value, version } = await feed.read({ key: topic, topics: [topic], personal: true, build }, after, signal);
      const { review = null } = (await reviewState(store.db, id)) ?? {};
      return (review === null ? null : currentReview(review)) ?? { ...value, version };
    },

    async fork({ step, ...wish }, { caller, signal }, id) {
      await checkFinished(id, "forkAtEnd");
      const stored = await reader.load(id);
      const { header } = stored.match;
      const { game, rulesVersion, options } = header;
      const seats = header.seats.length;
      if (wish.seats.length !== seats) throw refuseField("seats", "forkSeats", { seats, given: wish.seats.length });
      const { inputs } = await historyOf(reader, stored, { who: `reading ${caller.address}`, signal });
      const task: PositionTask = { ...matchTask(stored.match, inputs), step };
      const found = await thinker.inSpareTime<Pick<Origin, "position" | "resigned"> | null>("position", task, signal);
      if (!found) throw refuseField("step", "forkTooLate");
      stored.match.game.beginHere?.(found.position);
      const request = { ...wish, game, visibility: wish.visibility ?? header.visibility };
      const made = await lobby.create(request, caller, {
        rulesVersion,
        options,
        origin: { match: id, step, ...found },
      });
      // Bots alone start at once. If this fails, the upkeep wakes them.
      if (!wish.seats.includes("human")) await owners.ownerOf(made.id).catch(() => undefined);
      return made;
    },
  });
}
