import type { Db } from "../../store/store.ts";

/** Gives a test of whether either of two people has blocked the other. One of the two must be among `ids`. */
export async function blockedPairs(
  db: Db,
  ids: string[],
): Promise<(one: string | null, other: string | null) => boolean> {
  const query = db
    .selectFrom("blocks")
    .selectAll()
    .where((eb) => eb("player_id", "in", ids).or("blocked_id", "in", ids));
  const rows = ids.length > 0 ? await query.execute() : [];
  const pairs = new Set(rows.map(({ player_id, blocked_id }) => `${player_id} ${blocked_id}`));
  return (one, other) => pairs.has(`${one} ${other}`) || pairs.has(`${other} ${one}`);
}
