import type { NewMatch } from "../../shared/protocol/lobby.ts";
import type { TimeControl, SeatKind } from "../../shared/protocol/protocol.ts";
import type { LiveMatch } from "../match/live/live-match.ts";
import { isByDays } from "../match/model/clocks.ts";
import { awaitsNonces } from "../match/model/state.ts";
import { DAY_MS } from "../platform/clock.ts";
import { hash, randomHex } from "../platform/tokens.ts";

// What the matches have in common that the club makes for people.

const LONGEST_GRACE_MS = 180_000;

type Criteria = Pick<NewMatch, "game" | "clock" | "options" | "rated" | "playersOnly">;

export function clubMatch({ game, clock, options, rated, playersOnly }: Criteria, seats: SeatKind[]): NewMatch {
  return { game, clock, options, rated, playersOnly, seats, visibility: "public", botPaceMs: 900, hints: false };
}

/**
 * For people who are only now being called. Live clocks start after a grace of three turns' time, or three minutes at
 * most, and the deal waits as long for their nonces. By days, it waits a day at most, and the clocks start with it.
 */
export function timesAfterGrace(clock: TimeControl, now: number): { clocksFrom: number; dealBy: number } {
  if (isByDays(clock)) return { clocksFrom: now, dealBy: now + DAY_MS };
  const end = now + Math.min(LONGEST_GRACE_MS, clock.kind === "live" ? 3000 * clock.seconds : Infinity);
  return { clocksFrom: end, dealBy: end };
}

/** Within a change: starts a full table without the nonces that it waits for, so that it can be resigned or ended. */
export async function stopWaiting(live: LiveMatch): Promise<void> {
  if (awaitsNonces(live.match.state)) await live.commit({ change: { type: "stopWaiting" } });
}

/** The hash of a token that nobody has. A player's seat needs none, and such a match has no host. */
export function unusableTokenHash(): string {
  return hash(randomHex(32));
}
