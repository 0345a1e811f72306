import { Refusal } from "../../platform/errors.ts";
import { randomHex } from "../../platform/tokens.ts";
import { carries, isAbsent, votersOn } from "../model/absence.ts";
import { checkSeat } from "../model/people.ts";
import { changing } from "./context.ts";
import { runFor } from "./playing.ts";

export const leave = changing<"leave">(({ match, seat }) => {
  runFor(match, seat);
  return match.seat(seat).standIn ? null : { change: { type: "leave", seat } };
});

export const comeBack = changing<"return">(({ live, match, seat }) => {
  runFor(match, seat);
  return isAbsent(match, live.attendance, seat) ? { change: { type: "return", seat } } : null;
});

export const vote = changing<"vote">(({ live: { attendance }, match, seat }, { seat: about, remedy }) => {
  checkSeat(match, about);
  if (remedy === "newcomer" && (match.header.rated || match.header.tournament))
    throw new Refusal("conflict", "A rated or tournament match takes no newcomer.");
  if (!isAbsent(match, attendance, about))
    throw new Refusal("conflict", "That player has neither run out of time nor left.");
  if (!votersOn(match, attendance, about, remedy).includes(seat))
    throw new Refusal(
      "forbidden",
      "That is for the players who are present to decide, and for an Ally's seat, the Allies.",
    );
  const carried = carries(match, attendance, seat, about, remedy);
  return { change: { type: "vote", seat, about, remedy, carried, code: randomHex(16) } };
});
