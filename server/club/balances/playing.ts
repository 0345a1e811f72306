import { LIMITS } from "../../../shared/protocol/limits.ts";
import { summarise, type MatchResult } from "../../bots/simulate.ts";
import type { MatchUnderWay, TrialPart, TrialPartDone, TrialTerms } from "../../bots/trial-matches.ts";
import { JobKind } from "../../store/jobs.ts";
import type { ClubParts } from "../feature.ts";
import { balanceRow, saveBalance } from "./queries.ts";

/** Each asker's checks are one group, so that nobody's list holds up another's. */
export const BALANCE_DUE = new JobKind<{ id: string }>("balance-due", { atOnce: 4, perGroup: 1 });

/** About the longest that a bot waits for a thread which a check has. */
const PART_MS = 60;
const SAVE_MS = 1000;

/** Plays the matches that a check still lacks. Each that is over is saved, so any process can take the work up. */
export async function playBalance(
  { store, thinker, clock }: ClubParts,
  id: string,
  signal: AbortSignal,
): Promise<void> {
  const row = await balanceRow(store.db, id);
  if (!row || row.summary !== null) return;
  const terms = JSON.parse(row.terms) as TrialTerms;
  const results = JSON.parse(row.work ?? "[]") as MatchResult[];

  async function playMatch(index: number): Promise<MatchResult> {
    for (let underWay: MatchUnderWay | null = null; ;) {
      const part: TrialPart = { terms, index, underWay, mostActions: LIMITS.balance.actions, ms: PART_MS };
      const done = await thinker.whenIdle<TrialPartDone>("trial", part, signal);
      if ("result" in done) return done.result;
      underWay = done.underWay;
    }
  }

  let savedAt = clock.now();
  while (results.length < LIMITS.balance.matches) {
    results.push(await playMatch(results.length));
    if (clock.now() - savedAt < SAVE_MS) continue;
    await store.write((db) => saveBalance(db, id, { played: results.length, work: JSON.stringify(results) }));
    savedAt = clock.now();
  }
  const summary = JSON.stringify(summarise(results, terms.seats));
  await store.write((db) => saveBalance(db, id, { played: results.length, work: null, summary }));
}
