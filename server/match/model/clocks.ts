import { must, ranked } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { isByDays } from "../../../shared/protocol/clocks.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { RESIGN, TIME_UP, TIMEOUT } from "../../engine/run.ts";
import { DAY_MS } from "../../platform/clock.ts";
import type { Match } from "./match.ts";
import { orderDelayMs, orderFor, waitsForOthers } from "./orders.ts";
import { forfeit, mayBeNoShow, settlement } from "./result.ts";
import { awaitsNonces, type Change } from "./state.ts";
import { clockStart, heldMs, standStill, wallTime } from "./time.ts";

/** What happens at a wall time, unless play moves on first. With no change, the match expires unstarted. */
export interface Deadline {
  at: number;
  change: Change | null;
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
  if (!found || waitsForOthers(match, found.order)) return null;
  const own = match.seat(seat);
  const { header, state } = match;
  const began = wallTime(state, Math.max(clockStart(header, own, must(state.waits[seat])), must(own.orders).since));
  // To answer the instant that the last of the others has, or that play resumes, would show that it was an order.
  const lately = [state.stillUntil ?? 0, ...state.seats.map(({ last }) => last?.at ?? 0)];
  const from = found.order.readsSecrets ? Math.max(began, ...lately) : began;
  const limit = limitMs(match, seat);
  const leftMs = limit === null ? null : Math.min(limit, must(seatDeadline(match, seat)).at - from);
  const at = from + orderDelayMs(match, seat, found.order, leftMs);
  return { at, change: { type: "input", seat, action: found.action, byServer: true } };
}

function runningOut(match: Match, seat: Seat): Change {
  if (mayBeNoShow(match, seat)) return { type: "input", seat, action: [RESIGN], byServer: true, neverCame: true };
  return match.header.rated ? forfeit(match, seat, "timed-out") : { type: "runOut", seat };
}

/** A limit in the rules comes before the match's own clock. In a pause there is no deadline. */
export function seatDeadline(match: Match, seat: Seat): Deadline | null {
  const { header, state } = match;
  const [wait, own, { clock }] = [state.waits[seat], match.seat(seat), header];
  if (!wait || match.isPaused) return null;
  const after = (allowedMs: number): number =>
    wallTime(state, clockStart(header, own, wait) + heldMs(header, own, wait) + (own.giftMs ?? 0) + allowedMs);
  const limit = limitMs(match, seat);
  if (limit !== null) return { at: after(limit), change: { type: "input", seat, action: [TIMEOUT], byServer: true } };
  if (clock.kind === "none" || match.botAt(seat)) return null;
  const allowed = clock.kind === "days" ? clock.days * DAY_MS : (bankMs(match, seat) ?? clock.seconds * 1000);
  return { at: after(allowed), change: runningOut(match, seat) };
}

/** The wall time until which the clock of a seat with a deadline stands still, if it has ever been held. */
export function runsFrom(match: Match, seat: Seat): number | null {
  const [{ header, state }, own] = [match, match.seat(seat)];
  const since = must(state.waits[seat]).since;
  const held = wallTime(state, Math.max(header.clocksFrom ?? 0, own.calledUntil ?? 0, own.holiday?.to ?? 0));
  const from = Math.max(held, state.stillUntil ?? 0);
  return from >= wallTime(state, since) ? from : null;
}

/** Deadlines follow from the state alone, which is why they survive a restart. */
export function nextDeadline(match: Match): Deadline | null {
  const { header, state, game } = match;
  if (state.status === "finished") return null;
  if (awaitsNonces(state)) return { at: wallTime(state, must(header.dealBy)), change: { type: "stopWaiting" } };
  if (state.status === "open") return { at: header.createdAt + LIMITS.unstartedMs, change: null };
  const settling = settlement(match);
  if (settling) return { at: 0, change: settling };
  if (state.pausedAt !== undefined) {
    const end: Change = { type: "pause", seat: null, active: false };
    return header.tournament ? { at: state.pausedAt + LIMITS.tournamentPauseMs, change: end } : null;
  }
  const deadlines = match.due
    .flatMap((seat) => [orderDeadline(match, seat), seatDeadline(match, seat)])
    .filter((deadline) => deadline !== null);
  const limit = state.timeUp ? null : game.timeLimitMs?.(header.options);
  if (limit) {
    const at = wallTime(state, must(state.startedAt) + limit);
    deadlines.push({ at, change: { type: "input", seat: null, action: [TIME_UP] } });
  }
  return ranked(deadlines, ({ at }) => -at)[0] ?? null;
}

/** What holds a match's clocks for those of these outages that it has not had yet. Null if none matters to it. */
export function outageFor(match: Match, outages: readonly [from: number, until: number][]): Change | null {
  const { header, state } = match;
  // A broadcast's delay runs in play time too.
  const isOnAir = header.broadcast && state.status === "playing";
  if (match.isPaused || !(isOnAir || nextDeadline(match)?.change)) return null;
  const spans = outages
    .map(([from, until]): [number, number] => [Math.max(from, header.createdAt), until])
    .filter(
      ([from, until]) => until - LIMITS.reconnectMs > header.createdAt && standStill(state, from, until) !== state,
    );
  return spans.length > 0 ? { type: "outage", spans } : null;
}
