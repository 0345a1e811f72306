import type { Outcome } from "../../../shared/core/play.ts";
import type { NameOf } from "../../../shared/core/translate.ts";
import type { Snapshot } from "../../../shared/protocol/protocol.ts";
import { t } from "../../app/language.ts";
import { seatsHeld } from "../../app/storage.ts";

/** A spectator, or several people at one screen, take no one seat's side. */
const takesSides = ({ id, seat }: Snapshot): boolean => seat !== null && seatsHeld(id).length <= 1;

/** Whether the end is good news at this screen. Those who take no side cheer any winner. */
export function isVictory({ winners }: Outcome, latest: Snapshot): boolean {
  return takesSides(latest) ? winners.some((seat) => seat === latest.seat) : winners.length > 0;
}

export function headline(outcome: Outcome, latest: Snapshot, nameOf: NameOf): string {
  const { winners, reason } = outcome;
  if (winners.length === 0) return t(takesSides(latest) && reason !== "abandoned" ? "end.lost" : "end.nobody");
  if (winners.length > 1 && winners.length === latest.seats.length) return t("end.allWin");
  const named = { who: winners.map((seat) => nameOf(seat)), count: winners.length };
  if (!takesSides(latest)) return t("end.winners", named);
  return isVictory(outcome, latest) ? t("end.youWin") : t("end.lostTo", named);
}
