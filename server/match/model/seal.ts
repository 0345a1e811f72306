import { refuse } from "../../platform/refusals.ts";
import type { Header } from "./state.ts";

export function isSealed({ daily }: Pick<Header, "daily">, now: number): boolean {
  return now < (daily?.sealedUntil ?? 0);
}

/**
 * Everyone who plays a daily deal gets the same dice and piles. Until an hour after its day, this refuses whatever would
 * give them away: the seed, a position with its piles, and any view of the match but its player's own.
 */
export function checkUnsealed(header: Pick<Header, "daily">, now: number): void {
  if (isSealed(header, now)) throw refuse("forbidden", "sealed");
}
