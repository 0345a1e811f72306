import { must, ranked } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { TimeControl } from "../../../shared/protocol/protocol.ts";
import { RESIGN, TIME_UP, TIMEOUT } from "../../engine/run.ts";
import { DAY_MS } from "../../platform/clock.ts";
import type { Match } from "./match.ts";
import { orderDelayMs, orderFor } from "./orders.ts";
import { awaitsNonces, type Change, type Header, type Wait } from "./state.ts";

/** What happens at a time, unless play moves on first. With no change, the match expires unstarted. */
export interface Deadline {
  at: number;
  change: Change | null;
}

/** Whether the players are not expected to be there at the same time. */
export function isByDays(clock: TimeControl): boolean {
  return clock.kind === "days" || (clock.kind === "bank" && clock.seconds * 1000 >= DAY_MS);
}

export function clockStart({ clocksFrom = 0 }: Header, wait: Wait): number {
  return Math.max(wait.since, clocksFrom);
}

/** Null unless the match has time banks. */
export function bankMs(match: Match, seat: Seat): number | null {
  const { clock } = match.header;
  return clock.kind === "bank" ? clock.seconds * 1000 - (match.seat(seat).spentMs ?? 0) : null;
}

/** The time that the rules give a seat for its answer, if they limit it. */
function limitMs(match: Match, seat: Seat): number | null {
  const limit = match.run?.prompt(seat)?.limit;
  if (!limit) return null;
  return isByDays(match.header.clock) ? limit.daysMs : limit.liveMs;
}

/** When a standing order answers for the seat. Unlike `seatDeadline`, this is shown to nobody. */
function orderDeadline(match: Match, seat: Seat): Deadline | null {
  const found = orderFor(match, seat);
  if (!found) return null;
  const from = Math.max(clockStart(match.header, must(match.state.waits[seat])), must(match.seat(seat).orders).since);
  const at = from + orderDelayMs(match, seat, found.order, limitMs(match, seat));
  return { at, change: { type: "input", seat, action: found.action, byServer: true } };
}

/** A limit in the rules comes before the match's own clock. */
export function seatDeadline(match: Match, seat: Seat): Deadline | null {
  const wait = match.state.waits[seat];
  if (!wait) return null;
  const { clock } = match.header;
  const limit = limitMs(match, seat);
  if (limit !== null) {
    const at = clockStart(match.header, wait) + limit;
    return { at, change: { type: "input", seat, action: [TIMEOUT], byServer: true } };
  }
  if (clock.kind === "none" || match.botAt(seat)) return null;
  const allowed = clock.kind === "days" ? clock.days * DAY_MS : (bankMs(match, seat) ?? clock.seconds * 1000);
  // Someone who was seated by the club and has never come is not waited for again.
  const neverCame = match.header.clocksFrom !== undefined && match.state.checkpoint?.acts[seat] === 0;
  const change: Change = neverCame
    ? { type: "input", seat, action: [RESIGN], byServer: true, neverCame }
    : { type: "runOut", seat };
  return { at: clockStart(match.header, wait) + allowed, change };
}

/** Deadlines follow from the state alone, which is why they survive a restart. */
export function nextDeadline(match: Match): Deadline | null {
  const { header, state, game } = match;
  if (state.status === "finished") return null;
  if (awaitsNonces(state)) return { at: must(header.dealBy), change: { type: "stopWaiting" } };
  if (state.status === "open") return { at: header.createdAt + LIMITS.unstartedMs, change: null };
  const deadlines = match.due
    .flatMap((seat) => [orderDeadline(match, seat), seatDeadline(match, seat)])
    .filter((deadline) => deadline !== null);
  const limit = state.timeUp ? null : game.timeLimitMs?.(header.options);
  if (limit)
    deadlines.push({ at: must(state.startedAt) + limit, change: { type: "input", seat: null, action: [TIME_UP] } });
  return ranked(deadlines, ({ at }) => -at)[0] ?? null;
}
