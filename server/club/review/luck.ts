import { nth } from "../../../shared/core/lists.ts";
import type { Db } from "../../store/store.ts";

/** Each entrant's luck, in wins, over those of a tournament's matches whose reviews are done. */
export async function luckIn(db: Db, tournament: string): Promise<(player: string) => number | null> {
  const rows = await db
    .selectFrom("pairings")
    .innerJoin("reviews", "reviews.match_id", "pairings.match_id")
    .select(["player_id", "seat", "luck"])
    .where("tournament_id", "=", tournament)
    .execute();
  const totals = new Map<string, number>();
  for (const { player_id, seat, luck } of rows)
    if (luck !== null) totals.set(player_id, (totals.get(player_id) ?? 0) + nth(JSON.parse(luck) as number[], seat));
  return (player) => {
    const total = totals.get(player);
    return total === undefined ? null : Math.round(1000 * total) / 1000;
  };
}
