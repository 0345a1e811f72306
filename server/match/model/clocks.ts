import { must, ranked } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { TIME_UP, TIMEOUT } from "../../engine/run.ts";
import { DAY_MS } from "../../platform/clock.ts";
import type { Match } from "./match.ts";
import type { Change } from "./state.ts";

/** What happens at a time, unless play moves on first. With no change, the match expires unstarted. */
export interface Deadline {
  at: number;
  change: Change | null;
}

/** A limit in the rules comes before the match's own clock. */
export function seatDeadline(match: Match, seat: Seat): Deadline | null {
  const wait = match.state.waits[seat];
  if (!wait) return null;
  const { clock } = match.header;
  const limit = match.run?.prompt(seat)?.limit;
  if (limit) {
    const at = wait.since + (clock.kind === "days" ? limit.daysMs : limit.liveMs);
    return { at, change: { type: "input", seat, action: [TIMEOUT], byServer: true } };
  }
  if (clock.kind === "none" || match.botAt(seat)) return null;
  const allowed = clock.kind === "live" ? clock.seconds * 1000 : clock.days * DAY_MS;
  return { at: wait.since + allowed, change: { type: "runOut", seat } };
}

/** Deadlines follow from the state alone, which is why they survive a restart. */
export function nextDeadline(match: Match): Deadline | null {
  const { header, state, game } = match;
  if (state.status === "finished") return null;
  if (state.status === "open") return { at: header.createdAt + LIMITS.unstartedMs, change: null };
  const deadlines = match.due.flatMap((seat) => seatDeadline(match, seat) ?? []);
  const limit = state.timeUp ? null : game.timeLimitMs?.(header.options);
  if (limit)
    deadlines.push({ at: must(state.startedAt) + limit, change: { type: "input", seat: null, action: [TIME_UP] } });
  return ranked(deadlines, ({ at }) => -at)[0] ?? null;
}
