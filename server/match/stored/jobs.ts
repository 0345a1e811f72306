import type { Seat } from "../../../shared/core/play.ts";
import { JobKind } from "../../store/jobs.ts";
import type { JobRow } from "../../store/tables.ts";
import type { Step } from "../model/advance.ts";
import { orderFor } from "../model/orders.ts";
import { holderOf, type Holder } from "../model/people.ts";
import { isFull, type MatchState, type Wait } from "../model/state.ts";

// What a match puts in the outbox. Whatever outlasts a match listens to these, and is never called by it.

interface Moment {
  match: string;
  at: number;
  tournament?: string;
  /** Set for a daily deal or a puzzle. Nobody else waits at such a table, so only its end is a job. */
  alone?: "daily" | "puzzle";
}

/** Every seat is taken. The deal may still wait for nonces, which its players bring when they are called. */
export const MATCH_BEGAN = new JobKind<Moment>("match-began", { atOnce: 32, perGroup: 8 });
/** A tournament's matches are one group, so that a round which ends all at once holds up nobody else's rating. */
export const MATCH_ENDED = new JobKind<Moment>("match-ended", { atOnce: 16, perGroup: 2, prompt: true });
/** Someone has stood up, or been removed, before the start. */
export const SEAT_FREED = new JobKind<{ match: string }>("seat-freed");
/** Only for a seat that a player holds, since there is no way to reach anyone else. `at` is when it fell due. */
export const SEAT_FELL_DUE = new JobKind<{ match: string; seat: Seat; at: number }>("seat-fell-due", {
  atOnce: 512,
  unhurried: true,
  prompt: true,
});

/** A turn that directly follows an answer with a limit of its own is news too, and has another deadline. */
function fellDue(before: Wait | null | undefined, after: Wait | null | undefined): boolean {
  return !before || (before.limited === true && !after?.limited);
}

export function jobsAfter(
  before: MatchState | null,
  { match, time, change }: Step,
  holders: readonly Holder[],
): JobRow[] {
  const { id, tournament, daily, puzzle } = match.header;
  const alone = daily ? "daily" : puzzle && "puzzle";
  const hasEnded = before?.status !== "finished" && match.state.status === "finished";
  const ending = hasEnded ? [MATCH_ENDED.row(id, { match: id, at: time, tournament, alone }, time, tournament)] : [];
  if (alone) return ending;
  const jobs = match.due
    .filter(
      (seat) => fellDue(before?.waits[seat], match.state.waits[seat]) && holderOf({ match, holders }, seat)?.playerId,
    )
    .filter((seat) => match.stillPlays(seat) && !orderFor(match, seat)?.order.endsTurn)
    .map((seat) => SEAT_FELL_DUE.row(`${id} ${seat}`, { match: id, seat, at: time }, time));
  if (isFull(match.state) && !(before && isFull(before)))
    jobs.push(MATCH_BEGAN.row(id, { match: id, at: time, tournament }, time, tournament));
  if (change.type === "unseat") jobs.push(SEAT_FREED.row(id, { match: id }, time));
  return [...jobs, ...ending];
}
