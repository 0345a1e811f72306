import { isByDays } from "../../../shared/protocol/clocks.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { refuse } from "../../platform/refusals.ts";
import { checkSeat } from "../model/people.ts";
import { changing } from "./context.ts";
import { runFor } from "./playing.ts";

export const pause = changing<"pause">(({ match, seat }, { active }) => {
  runFor(match, seat);
  if (isByDays(match.header.clock)) throw refuse("conflict", "noPauseByDays");
  const isSo = match.isPaused || match.seat(seat).wantsPause === true;
  return active === isSo ? null : { change: { type: "pause", seat, active } };
});

export const giveTime = changing<"giveTime">(({ match, seat }, { seat: to, seconds }) => {
  checkSeat(match, to);
  runFor(match, seat);
  const { clock } = match.header;
  if (to === seat) throw refuse("forbidden", "timeForOthers");
  if (clock.kind === "none" || !match.stillPlays(to)) throw refuse("conflict", "noClockThere");
  const leftMs = LIMITS.giftMs[isByDays(clock) ? "byDays" : "live"] - (match.seat(to).givenMs ?? 0);
  if (1000 * seconds > leftMs) throw refuse("conflict", "tooMuchTime", { seconds: Math.floor(leftMs / 1000) });
  return { change: { type: "giveTime", seat, to, seconds } };
});
