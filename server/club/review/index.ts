import { MATCH_ENDED } from "../../match/stored/jobs.ts";
import { on } from "../../store/jobs.ts";
import { addJobs } from "../../store/writing.ts";
import type { Feature } from "../feature.ts";
import { addReview } from "./queries.ts";
import { LUCK_DUE, REVIEW_DUE, Reviewer } from "./reviewer.ts";
import { reviewRoutes } from "./routes.ts";

/** Reviews of finished matches, and playing on from one of their steps. A review names seats, and no people. */
export const review: Feature = {
  personalData: { tables: ["reviews"], export: () => Promise.resolve({}) },
  open(parts) {
    const { store, clock } = parts;
    const reviewer = new Reviewer(parts);
    return {
      routes: reviewRoutes(parts),
      jobs: [
        on(REVIEW_DUE, ({ match }, { signal }) => reviewer.take(match, signal)),
        on(LUCK_DUE, ({ match }, { signal }) => reviewer.take(match, signal)),
        on(MATCH_ENDED, async ({ match, tournament }) => {
          if (!tournament || !(await store.match(match))) return;
          await store.write(async (db) => {
            if (await addReview(db, match)) await addJobs(db, LUCK_DUE.row(match, { match }, clock.now()));
          });
        }),
      ],
    };
  },
};
