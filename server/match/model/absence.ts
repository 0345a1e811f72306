import type { Seat } from "../../../shared/core/play.ts";
import { isByDays } from "../../../shared/protocol/clocks.ts";
import type { Remedy } from "../../../shared/protocol/protocol.ts";
import type { Match } from "./match.ts";
import type { Visitor } from "./people.ts";
import { wallTime } from "./time.ts";

/** Who is in touch with a match. */
export interface Contact {
  socketsOf(visitor: Visitor): number;
  /** No socket and no request for a while, counted from `since` at the earliest. */
  outOfTouch(visitor: Seat | "host", since?: number): boolean;
}

/** With a clock, only the clock decides that someone is slow. Without one, being due and out of touch does. */
export function isAbsent(match: Match, contact: Contact, seat: Seat): boolean {
  if (!match.stillPlays(seat)) return false;
  const wait = match.state.waits[seat];
  const isAwaited = match.header.clock.kind === "none" && !!wait && !match.isPaused;
  const silent =
    isAwaited && contact.outOfTouch(seat, Math.max(wallTime(match.state, wait.since), match.state.stillUntil ?? 0));
  return match.seat(seat).lapsed || silent;
}

/** A newcomer sees the seat's secrets, so only Allies approve one for an Ally. The same goes for a bot while any can. */
export function votersOn(match: Match, contact: Contact, about: Seat, remedy: Remedy): Seat[] {
  const { seats, allies } = match;
  const present = seats.filter((seat) => seat !== about && match.stillPlays(seat) && !isAbsent(match, contact, seat));
  if (remedy === "end" || !allies.includes(about)) return present;
  const presentAllies = present.filter((seat) => allies.includes(seat));
  return remedy === "bot" && presentAllies.length === 0 ? present : presentAllies;
}

/** A bot can be undone by the owner's return, so one voice is enough for it. The other remedies need every voter's. */
export function carries(match: Match, contact: Contact, voter: Seat, about: Seat, remedy: Remedy): boolean {
  const agreed = (seat: Seat): boolean =>
    seat === voter ||
    match.seat(about).votes.some((vote) => vote.voter === seat && vote.remedy === remedy) ||
    // Someone who has gone quiet without ever being due must not hold up the rest.
    (!isByDays(match.header.clock) && contact.outOfTouch(seat));
  return remedy === "bot" || votersOn(match, contact, about, remedy).every(agreed);
}
