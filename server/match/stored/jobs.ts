import type { Seat } from "../../../shared/core/play.ts";
import { JobKind } from "../../store/outbox.ts";
import type { JobRow } from "../../store/tables.ts";
import type { Step } from "../model/advance.ts";
import { orderFor } from "../model/orders.ts";
import { holderOf, type Holder } from "../model/people.ts";
import { isFull, type MatchState } from "../model/state.ts";

// What a match puts in the outbox. Whatever outlasts a match listens to these, and is never called by it.

interface Moment {
  match: string;
  at: number;
  tournament?: string;
}

/** Every seat is taken. The deal may still wait for nonces, which its players bring when they are called. */
export const MATCH_BEGAN = new JobKind<Moment>("match-began");
export const MATCH_ENDED = new JobKind<Moment>("match-ended");
/** Only for a seat that a player holds, since there is no way to reach anyone else. `at` is when it fell due. */
export const SEAT_FELL_DUE = new JobKind<{ match: string; seat: Seat; at: number }>("seat-fell-due");

export function jobsAfter(before: MatchState | null, { match, time }: Step, holders: readonly Holder[]): JobRow[] {
  const { id, tournament } = match.header;
  const [was, is] = [before?.status ?? "open", match.state.status];
  const jobs = match.due
    .filter((seat) => !before?.waits[seat] && holderOf({ match, holders }, seat)?.playerId)
    .filter((seat) => !orderFor(match, seat)?.order.endsTurn)
    .map((seat) => SEAT_FELL_DUE.row(`${id} ${seat}`, { match: id, seat, at: time }, time));
  if (isFull(match.state) && !(before && isFull(before)))
    jobs.push(MATCH_BEGAN.row(id, { match: id, at: time, tournament }, time));
  if (was !== "finished" && is === "finished")
    jobs.push(MATCH_ENDED.row(id, { match: id, at: time, tournament }, time));
  return jobs;
}
