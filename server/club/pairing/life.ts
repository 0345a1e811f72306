import type { ChallengeStatus } from "../../../shared/protocol/club/pairing.ts";
import type { Life } from "../life.ts";

/** A player's own seek by days is `lasting`. Any other is `bound` to the session or token that made it. An ended one is deleted. */
// prettier-ignore
export const SEEK: Life<"bound" | "lasting" | "matched" | "ended", "paired" | "withdrawn"> = {
  bound:   { paired: "matched", withdrawn: "ended", signedOut: "ended",   blocked: "bound",   banned: "ended", erased: "ended", timeUp: "ended", gameOff: "ended", restart: "bound" },
  lasting: { paired: "matched", withdrawn: "ended", signedOut: "lasting", blocked: "lasting", banned: "ended", erased: "ended", timeUp: "ended", gameOff: "ended", restart: "lasting" },
  matched: "final",
  ended: "final",
};

type ChallengeHappening = "taken" | "declined" | "cancelled" | "left" | "busy";

/**
 * It does not matter to which party a thing happens, and a block is not told apart from a change of mind. Its sender is
 * `busy` once another live match has begun for them. The challenge's match is deleted unless it is accepted.
 */
export const CHALLENGE: Life<ChallengeStatus, ChallengeHappening> = {
  open: {
    taken: "accepted",
    declined: "declined",
    cancelled: "cancelled",
    left: "cancelled",
    busy: "lapsed",
    signedOut: "open",
    blocked: "cancelled",
    banned: "cancelled",
    erased: "cancelled",
    timeUp: "lapsed",
    gameOff: "lapsed",
    restart: "open",
  },
  accepted: "final",
  declined: "final",
  cancelled: "final",
  lapsed: "final",
};

export type ChallengeEvent = keyof Exclude<(typeof CHALLENGE)["open"], "final">;
export type SeekEvent = keyof Exclude<(typeof SEEK)["bound"], "final">;
