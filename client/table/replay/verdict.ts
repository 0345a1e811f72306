import type { Seat } from "../../../shared/core/play.ts";
import type { NameOf } from "../../../shared/core/translate.ts";
import type { Snapshot } from "../../../shared/protocol/protocol.ts";
import { t } from "../../app/language.ts";
import { seatsHeld } from "../../app/storage.ts";

/** A spectator, or several people at one screen, take no one seat's side. */
const takesSides = ({ id, seat }: Snapshot): boolean => seat !== null && seatsHeld(id).length <= 1;

/** As the stored result has them. A seat that a bot finished for someone can win on the board, and is not among them. */
export function winnersIn({ result }: Snapshot): Seat[] {
  return result?.seats.flatMap(({ rank }, seat) => (rank === 1 ? seat : [])) ?? [];
}

/** Whether the end is good news at this screen. Those who take no side cheer any winner. */
export function isVictory(latest: Snapshot): boolean {
  const winners = winnersIn(latest);
  return takesSides(latest) ? winners.some((seat) => seat === latest.seat) : winners.length > 0;
}

export function headline(latest: Snapshot, nameOf: NameOf): string {
  const winners = winnersIn(latest);
  // Nobody has been beaten when a match is called off, or only a stand-in has won.
  const isLostToTheGame = latest.outcome?.winners.length === 0 && latest.outcome.reason !== "abandoned";
  if (winners.length === 0) return t(takesSides(latest) && isLostToTheGame ? "end.lost" : "end.nobody");
  if (winners.length > 1 && winners.length === latest.seats.length) return t("end.allWin");
  const named = { who: winners.map((seat) => nameOf(seat)), count: winners.length };
  if (!takesSides(latest)) return t("end.winners", named);
  return isVictory(latest) ? t("end.youWin") : t("end.lostTo", named);
}

/** What the board does not show: who did not play to the end, and why a rated match moved no rating. */
export function remarksOn({ result, settings }: Snapshot, nameOf: NameOf): string[] {
  const absences = result?.seats.flatMap(({ how }, seat) =>
    how === "played" || how === "resigned" ? [] : t(`end.${how}`, { who: nameOf(seat) }),
  );
  return [...(absences ?? []), ...(settings.rated && !result?.rated ? [t("end.unrated")] : [])];
}
