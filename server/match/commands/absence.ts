import { refuse } from "../../platform/refusals.ts";
import { randomHex } from "../../platform/tokens.ts";
import { carries, isAbsent, votersOn } from "../model/absence.ts";
import { checkSeat } from "../model/people.ts";
import { forfeit } from "../model/result.ts";
import { changing } from "./context.ts";
import { runFor } from "./playing.ts";

export const leave = changing<"leave">(({ match, seat }) => {
  runFor(match, seat);
  if (match.header.daily?.counts || match.header.puzzle) throw refuse("conflict", "noStandIn");
  if (match.header.rated) return { change: forfeit(match, seat, "replaced") };
  return match.seat(seat).standIn ? null : { change: { type: "leave", seat } };
});

export const comeBack = changing<"return">(({ live, match, seat }) => {
  runFor(match, seat);
  return isAbsent(match, live.attendance, seat) ? { change: { type: "return", seat } } : null;
});

export const vote = changing<"vote">(({ live: { attendance }, match, seat }, { seat: about, remedy }) => {
  checkSeat(match, about);
  if (remedy === "newcomer" && (match.header.rated || match.header.tournament)) throw refuse("conflict", "noNewcomer");
  if (!isAbsent(match, attendance, about)) throw refuse("conflict", "notAbsent");
  if (!votersOn(match, attendance, about, remedy).includes(seat)) throw refuse("forbidden", "notYourVote");
  const carried = carries(match, attendance, seat, about, remedy);
  const others = carried && remedy === "end" ? match.seats.filter((each) => each !== about) : [];
  const alsoAbsent = others.filter((each) => isAbsent(match, attendance, each));
  return { change: { type: "vote", seat, about, remedy, carried, code: randomHex(16), alsoAbsent } };
});
