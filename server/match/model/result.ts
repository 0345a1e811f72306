import { must } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { How, Result } from "../../../shared/protocol/protocol.ts";
import { RESIGN } from "../../engine/run.ts";
import type { Match } from "./match.ts";
import type { Change, Forfeit } from "./state.ts";

// How a match ends for its people. docs/club.md has the same as a table.

export const RANK = { won: 1, lost: 2, last: 3 } as const;

/** Whether the seat's holder was called to the table, and has not moved yet. Their time can then run out unrated. */
export function mayBeNoShow(match: Match, seat: Seat): boolean {
  const { clocksFrom, rated } = match.header;
  const wasCalled = clocksFrom !== undefined || (rated === true && match.seat(seat).calledUntil !== undefined);
  return wasCalled && match.stillPlays(seat) && match.state.checkpoint?.acts[seat] === 0;
}

/** In a rated match. With one rival left the seat is resigned, and otherwise a bot plays it to the end. */
export function forfeit(match: Match, seat: Seat, how: Forfeit): Change {
  const rivals = match.seats.filter((each) => each !== seat && match.stillPlays(each));
  return { type: "forfeit", seat, how, resigns: rivals.length <= 1 };
}

/** The last person left in a rated match does not have to play it out against the bots of those who forfeited. */
export function settlement(match: Match): Change | null {
  const seat = match.seats.find((each) => match.hasForfeited(each) && !match.hasResigned(each));
  if (seat === undefined || match.seats.filter((each) => match.stillPlays(each)).length > 1) return null;
  return { type: "input", seat, action: [RESIGN], byServer: true };
}

function howOf(match: Match, seat: Seat): How {
  const { neverCame, forfeitedBy, standIn, lapsed, forfeited, newcomers } = match.seat(seat);
  if (neverCame) return "no-show";
  if (forfeitedBy) return forfeitedBy;
  if (standIn) return "replaced";
  if (match.hasResigned(seat)) return "resigned";
  if (lapsed || forfeited) return "timed-out";
  return newcomers > 0 ? "replaced" : "played";
}

function winnersOf(match: Match, hows: How[]): Seat[] {
  const { winners, reason } = must(match.run?.outcome);
  const isByNewcomer = (seat: Seat): boolean => hows[seat] === "replaced" && match.finishedBy(seat) === "newcomer";
  const finished = match.seats.filter((seat) => hows[seat] === "played" || isByNewcomer(seat));
  // Those who vote to end a match against someone who has gone have won it.
  const wasVotedOut = reason === "abandoned" && match.state.voidedBy !== "admin" && match.game.seats.min > 1;
  return finished.filter((seat) => (wasVotedOut ? match.seat(seat).kind === "human" : winners.includes(seat)));
}

/** Of a match that has just ended. It is stored, and never worked out again. */
export function resultOf(match: Match): Result {
  const hows = match.seats.map((seat) => howOf(match, seat));
  const winners = winnersOf(match, hows);
  const { voidedBy = null } = match.state;
  return {
    rated: match.header.rated === true && !voidedBy && hows.filter((how) => how !== "no-show").length > 1,
    seats: hows.map((how, seat) => ({
      rank: winners.includes(seat) ? RANK.won : how === "played" ? RANK.lost : RANK.last,
      how,
    })),
    voidedBy,
  };
}
