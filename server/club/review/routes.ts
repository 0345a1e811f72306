import { REVIEW } from "../../../shared/protocol/club/review.ts";
import type { Origin } from "../../../shared/protocol/record.ts";
import { historyOf } from "../../match/archive/history.ts";
import type { PositionTask } from "../../match/archive/position.ts";
import { diceKey } from "../../match/model/match.ts";
import { MATCH_ENDED } from "../../match/stored/jobs.ts";
import { isMatchId, type StoredMatch } from "../../match/stored/reader.ts";
import { Refusal } from "../../platform/errors.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import type { ClubParts } from "../parts.ts";
import { currentReview, type Reviewer } from "./reviewer.ts";

export function reviewRoutes(parts: ClubParts, reviewer: Reviewer): Route[] {
  const { store, reader, lobby, owners, outbox, rates, thinker } = parts;
  // A tournament's standings show luck, so its matches do not wait to be asked for.
  outbox.on(MATCH_ENDED, ({ match, tournament }) => (tournament ? reviewer.ask(match) : undefined));

  async function finished(id: string, refusal: string): Promise<StoredMatch> {
    const stored = await reader.load(id);
    if (stored.match.state.status !== "finished") throw new Refusal("conflict", refusal);
    return stored;
  }

  return routesOf(REVIEW, {
    async review(_, { caller }, id) {
      const asked = store.db.selectFrom("reviews").select(["progress", "review"]).where("match_id", "=", id);
      const row = isMatchId(id) ? await asked.executeTakeFirst() : undefined;
      if (row?.review === null) return { progress: row.progress };
      const review = row && currentReview(row.review);
      if (review) return review;
      await finished(id, "A review shows what was hidden, so it comes when the match ends.");
      await rates.spend("reviewsPerAddress", caller.address);
      await (row ? reviewer.redo(id, row.review) : reviewer.ask(id));
      return { progress: 0 };
    },

    async fork({ step, ...wish }, { caller, signal }, id) {
      const stored = await finished(id, "A match can be played on from one of its steps once it has ended.");
      const { header, state } = stored.match;
      const { game, rulesVersion, options, origin } = header;
      const seats = header.seats.length;
      if (wish.seats.length !== seats)
        throw new Refusal("malformed", `seats: that match has ${seats}, not ${wish.seats.length}`);
      await rates.spend("matchesPerAddress", caller.address);
      const { inputs } = await historyOf(reader, stored, { who: `reading ${caller.address}`, signal });
      const key = diceKey(header, state);
      const task: PositionTask = { game, rulesVersion, options, origin, key, inputs, seats, step };
      const found = await thinker.inSpareTime<Pick<Origin, "position" | "resigned"> | null>("position", task, signal);
      if (!found) throw new Refusal("malformed", "step: the match was over by then");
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
