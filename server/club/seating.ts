import type { NewMatch } from "../../shared/protocol/lobby.ts";
import type { Clock, SeatKind } from "../../shared/protocol/protocol.ts";
import { isByDays } from "../match/model/clocks.ts";
import { hash, randomHex } from "../platform/tokens.ts";

// What the matches have in common that the club makes for people.

const LONGEST_GRACE_MS = 180_000;

export function clubMatch(wish: Pick<NewMatch, "game" | "clock" | "options" | "rated">, seats: SeatKind[]): NewMatch {
  const { game, clock, options, rated } = wish;
  return { game, clock, options, rated, seats, visibility: "public", botPaceMs: 900, hints: false };
}

/** When the clocks start for people who are only now being called: after three turns' time, or three minutes at most. */
export function afterTimeToCome(clock: Clock, now: number): number {
  if (isByDays(clock)) return now;
  return now + Math.min(LONGEST_GRACE_MS, clock.kind === "live" ? 3000 * clock.seconds : Infinity);
}

/** The hash of a token that nobody has. A player's seat needs none, and such a match has no host. */
export function nobodysHash(): string {
  return hash(randomHex(32));
}
