import { nth } from "../../shared/core/lists.ts";
import type { Seat } from "../../shared/core/play.ts";
import type { Remedy } from "../../shared/protocol/protocol.ts";
import type { Change } from "./ledger.ts";
import type { Match } from "./match.ts";
import { Refusal } from "./refusal.ts";
import { randomHex } from "./tokens.ts";

function stillPlaying({ course: { ledger } }: Match, seat: Seat): boolean {
  return (
    ledger.status === "playing" &&
    nth(ledger.chairs, seat).kind === "human" &&
    !ledger.checkpoint?.resigned.includes(seat)
  );
}

/** With a clock, only the clock decides that someone is slow. Without one, being due and out of touch does. */
export function isAbsent(match: Match, seat: Seat): boolean {
  const { ledger, header } = match.course;
  if (!stillPlaying(match, seat)) return false;
  const wait = ledger.waits[seat];
  const silent = header.clock.kind === "none" && !!wait && match.presence.outOfTouch(seat, wait.since);
  return nth(ledger.chairs, seat).lapsed || silent;
}

/**
 * Those who decide. A bot can be undone by the owner's return, so one voice is enough for it; the rest need all.
 * A newcomer sees the seat's secrets, so only Allies approve one for an Ally. The same goes for a bot while any can.
 */
function electorate(match: Match, about: Seat, remedy: Remedy): Seat[] {
  const { seats, allies } = match.course;
  const present = seats.filter((seat) => seat !== about && stillPlaying(match, seat) && !isAbsent(match, seat));
  if (remedy === "end" || !allies.includes(about)) return present;
  const presentAllies = present.filter((seat) => allies.includes(seat));
  return remedy === "bot" && presentAllies.length === 0 ? present : presentAllies;
}

export function voteOn(match: Match, seat: Seat, about: Seat, remedy: Remedy): Change {
  if (!isAbsent(match, about)) throw new Refusal("conflict", "That player has neither run out of time nor left.");
  const voters = electorate(match, about, remedy);
  if (!voters.includes(seat)) {
    throw new Refusal(
      "forbidden",
      "That is for the players who are present to decide, and for an Ally's seat, the Allies.",
    );
  }
  const { votes } = nth(match.course.ledger.chairs, about);
  const agreed = (voter: Seat): boolean =>
    voter === seat ||
    votes.some((vote) => vote.voter === voter && vote.remedy === remedy) ||
    // Someone who has gone quiet without ever being due must not hold up the rest.
    (match.course.header.clock.kind !== "days" && match.presence.outOfTouch(voter));
  return { type: "vote", seat, about, remedy, carried: remedy === "bot" || voters.every(agreed), code: randomHex(16) };
}
