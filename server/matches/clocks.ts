import { LIMITS } from "../../shared/protocol/limits.ts";
import { must, nth, ranked } from "../../shared/core/lists.ts";
import type { BotLevel, Seat } from "../../shared/core/play.ts";
import { TIME_UP, TIMEOUT } from "../engine/run.ts";
import type { Course } from "./course.ts";
import type { Change } from "./ledger.ts";

const DAY_MS = 86_400_000;

/** What happens at a time, unless play moves on first. With no change, the match expires unstarted. */
export interface Deadline {
  at: number;
  change: Change | null;
}

/** The level at which a bot plays this seat just now, or null when a person does. */
export function botAt({ ledger }: Course, seat: Seat): BotLevel | null {
  const { kind, standIn } = nth(ledger.chairs, seat);
  if (kind !== "human") return kind.slice("bot:".length) as BotLevel;
  return standIn || ledger.waits[seat]?.covered ? "normal" : null;
}

/** A limit in the rules comes before the match's own clock. */
export function seatDeadline(course: Course, seat: Seat): Deadline | null {
  const wait = course.ledger.waits[seat];
  if (!wait) return null;
  const { clock } = course.header;
  const limit = course.run?.prompt(seat)?.limit;
  if (limit) {
    const at = wait.since + (clock.kind === "days" ? limit.daysMs : limit.liveMs);
    return { at, change: { type: "input", seat, action: [TIMEOUT], byServer: true } };
  }
  if (clock.kind === "none" || botAt(course, seat)) return null;
  const allowed = clock.kind === "live" ? clock.seconds * 1000 : clock.days * DAY_MS;
  return { at: wait.since + allowed, change: { type: "runOut", seat } };
}

/** Deadlines follow from the ledger alone, which is why they survive a restart. */
export function nextDeadline(course: Course): Deadline | null {
  const { header, ledger, game } = course;
  if (ledger.status === "finished") return null;
  if (ledger.status === "open") return { at: header.createdAt + LIMITS.unstartedMs, change: null };
  const deadlines = course.seats.flatMap((seat) => seatDeadline(course, seat) ?? []);
  const limit = ledger.timeUp ? null : game.timeLimitMs?.(header.options);
  if (limit)
    deadlines.push({ at: must(ledger.startedAt) + limit, change: { type: "input", seat: null, action: [TIME_UP] } });
  return ranked(deadlines, ({ at }) => -at)[0] ?? null;
}

export function botIsDue(course: Course): boolean {
  return course.ledger.waits.some((wait, seat) => wait && botAt(course, seat));
}
