import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { isByDays } from "../../../shared/protocol/clocks.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { TimeControl } from "../../../shared/protocol/protocol.ts";
import type { Header, MatchState, SeatState, Wait } from "./state.ts";

// A match's clocks run in play time. That is wall time, less all the time for which the match has stood still in
// outages and pauses. A holiday stops only one seat's clock, so it is added to that seat's deadline instead.

const LONGEST_GRACE_MS = 180_000;

/** How long someone who is called to a table has before their clock starts: three turns' time, or three minutes. */
export function graceMs(clock: TimeControl): number {
  if (isByDays(clock)) return 0;
  return Math.min(LONGEST_GRACE_MS, clock.kind === "live" ? 3000 * clock.seconds : Infinity);
}

export function playTime({ pausedAt, stillUntil = 0, stoodMs = 0 }: MatchState, wall: number): number {
  return Math.max(pausedAt ?? wall, stillUntil) - stoodMs;
}

/** When a play time will come, if the match does not stand still again. */
export function wallTime({ stoodMs = 0 }: MatchState, play: number): number {
  return play + stoodMs;
}

/** The state after standing still between two wall times. What has stood still before is not counted twice. */
export function standStill(state: MatchState, from: number, until: number): MatchState {
  // An outage's beginning is known only roughly, and a turn cannot have stood still before it began.
  const turnsBegan = state.waits.map((wait) => (wait ? wallTime(state, wait.since) : 0));
  const ms = until - Math.max(from, state.stillUntil ?? 0, ...turnsBegan);
  return ms > 0 ? { ...state, stoodMs: (state.stoodMs ?? 0) + ms, stillUntil: until } : state;
}

export function endPause(state: MatchState, wall: number): MatchState {
  const seats = state.seats.map((seat) => ({ ...seat, wantsPause: undefined }));
  return { ...standStill(state, state.pausedAt ?? wall, wall + LIMITS.countdownMs), seats, pausedAt: undefined };
}

export function clockStart({ clocksFrom = 0 }: Header, { calledUntil = 0 }: SeatState, wait: Wait): number {
  return Math.max(wait.since, clocksFrom, calledUntil);
}

/** How much of a wait falls in the seat's holidays, up to a play time. */
export function heldMs(header: Header, seat: SeatState, wait: Wait, until: number = Infinity): number {
  const { from = 0, to = 0 } = seat.holiday ?? {};
  return (wait.heldMs ?? 0) + Math.max(0, Math.min(to, until) - Math.max(from, clockStart(header, seat, wait)));
}

/** The state once a seat's holiday ends at another wall time, or with null now. What it has had so far stays. */
export function withHoliday(
  header: Header,
  state: MatchState,
  seat: Seat,
  until: number | null,
  wall: number,
): MatchState {
  const [own, wait, from] = [nth(state.seats, seat), state.waits[seat], playTime(state, wall)];
  const holiday = until === null ? undefined : { from, to: Math.max(from, until - (state.stoodMs ?? 0)), until };
  return {
    ...state,
    seats: state.seats.with(seat, { ...own, holiday }),
    waits: wait ? state.waits.with(seat, { ...wait, heldMs: heldMs(header, own, wait, from) }) : state.waits,
  };
}

export function takesHolidays({ clock, noHolidays }: Pick<Header, "clock" | "noHolidays">): boolean {
  return isByDays(clock) && !noHolidays;
}
