import { refuse } from "../../platform/refusals.ts";
import type { Header } from "./state.ts";

/**
 * Everyone who plays a daily deal gets the same dice and piles. Until its day is over, this refuses whatever would
 * give them away: the seed, a position with its piles, and any view of the match but its player's own.
 */
export function checkUnsealed({ daily }: Pick<Header, "daily">, now: number): void {
  if (daily && now < daily.sealedUntil) throw refuse("forbidden", "sealed");
}
