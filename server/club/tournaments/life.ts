import type { EntrantRow, TournamentRow } from "../../store/club-tables.ts";
import type { Life } from "../life.ts";

type Stage = "byHand" | "timed" | "playing" | "finished" | "cancelled";

/**
 * An open tournament starts `byHand`, or is `timed`. Its time is up a day after a start that too few came to. What
 * happens to its owner happens to the organiser, whose work an admin can also do. Matches that have begun are played out.
 */
// prettier-ignore
export const TOURNAMENT: Life<Stage, "start" | "cancel" | "lastResult"> = {
  byHand:  { start: "playing", cancel: "cancelled", lastResult: "byHand",   signedOut: "byHand",  blocked: "byHand",  banned: "cancelled", erased: "cancelled", timeUp: "byHand",    gameOff: "cancelled", restart: "byHand" },
  timed:   { start: "playing", cancel: "cancelled", lastResult: "timed",    signedOut: "timed",   blocked: "timed",   banned: "timed",     erased: "timed",     timeUp: "cancelled", gameOff: "cancelled", restart: "timed" },
  playing: { start: "playing", cancel: "cancelled", lastResult: "finished", signedOut: "playing", blocked: "playing", banned: "playing",   erased: "playing",   timeUp: "playing",   gameOff: "cancelled", restart: "playing" },
  finished: "final",
  cancelled: "final",
};
export type TournamentEvent = keyof Exclude<(typeof TOURNAMENT)["timed"], "final">;

export function stageOf({ status, cancelled }: TournamentRow, startAt: number | undefined): Stage {
  if (status === "open") return startAt === undefined ? "byHand" : "timed";
  return cancelled ? "cancelled" : status;
}

export function columnsOfStage(stage: Stage): Pick<TournamentRow, "status" | "cancelled"> {
  if (stage === "cancelled") return { status: "finished", cancelled: 1 };
  return { status: stage === "byHand" || stage === "timed" ? "open" : stage, cancelled: 0 };
}

type Presence = "joined" | "ready" | "withdrawn" | "removed";

/**
 * Only those who are `ready` are paired. An entrant's time is up when they never come to a match. Whoever is withdrawn
 * resigns their unfinished matches, and whoever is removed loses them unrated. A block keeps nobody apart.
 */
// prettier-ignore
export const ENTRANT: Life<Presence, "join" | "checkIn" | "withdraw" | "remove" | "postponed"> = {
  joined:    { join: "joined", checkIn: "ready", withdraw: "withdrawn", remove: "removed", postponed: "joined",    signedOut: "joined",    blocked: "joined",    banned: "withdrawn", erased: "withdrawn", timeUp: "joined",    gameOff: "joined",    restart: "joined" },
  ready:     { join: "ready",  checkIn: "ready", withdraw: "withdrawn", remove: "removed", postponed: "joined",    signedOut: "ready",     blocked: "ready",     banned: "withdrawn", erased: "withdrawn", timeUp: "joined",    gameOff: "ready",     restart: "ready" },
  withdrawn: { join: "joined", checkIn: "ready", withdraw: "withdrawn", remove: "removed", postponed: "withdrawn", signedOut: "withdrawn", blocked: "withdrawn", banned: "withdrawn", erased: "withdrawn", timeUp: "withdrawn", gameOff: "withdrawn", restart: "withdrawn" },
  removed: "final",
};
export type EntrantEvent = keyof Exclude<(typeof ENTRANT)["ready"], "final">;

export function presenceOf({ checked_in, withdrawn, removed }: EntrantRow): Presence {
  if (withdrawn) return removed ? "removed" : "withdrawn";
  return checked_in ? "ready" : "joined";
}

export function columnsOfPresence(presence: Presence): Pick<EntrantRow, "checked_in" | "withdrawn" | "removed"> {
  const isGone = presence === "withdrawn" || presence === "removed";
  return {
    checked_in: Number(presence === "ready"),
    withdrawn: Number(isGone),
    removed: Number(presence === "removed"),
  };
}
