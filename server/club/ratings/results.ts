import { sql } from "kysely";
import type { GameRegistry } from "../../engine/registry.ts";
import type { Header } from "../../match/model/state.ts";
import type { ResultRow } from "../../store/club-tables.ts";
import { JobKind } from "../../store/outbox.ts";
import type { Db, Store } from "../../store/store.ts";

/** A finished match has a seat that has only now become a player's. */
export const RESULTS_DUE = new JobKind<{ match: string }>("results-due");

/** Raises a count, and so makes all other writers of results wait for this transaction. */
async function nextNumber(db: Db): Promise<number> {
  const { value } = await db
    .insertInto("site")
    .values({ name: "results", value: "1" })
    .onConflict((row) => row.column("name").doUpdateSet({ value: sql`cast(cast(site.value as bigint) + 1 as text)` }))
    .returning("value")
    .executeTakeFirstOrThrow();
  return Number(value);
}

/** Stores the results of a finished match, and rates it in the same transaction. Doing so again changes nothing. */
export async function recordResults(store: Store, library: GameRegistry, id: string): Promise<void> {
  const match = await store.match(id);
  if (!match?.finished_at) return;
  const seats = await store.db
    .selectFrom("seats")
    .innerJoin("holders", (join) => join.onRef("holders.match_id", "=", "seats.match_id").onRef("n", "=", "holder"))
    .select(["seats.seat", "rank", "player_id"])
    .where("seats.match_id", "=", id)
    .orderBy("seats.seat")
    .execute();
  if (!seats.some(({ player_id }) => player_id !== null)) return;
  const header = JSON.parse(match.header) as Header;
  const allies = library.find(header.game, header.rulesVersion)?.allies?.(header.seats.length);
  const [game, ended_at] = [match.game, match.finished_at];
  const rating = header.rated ? await import("./rate.ts") : null;
  await store.write(async (db) => {
    const n = await nextNumber(db);
    const results = seats.flatMap(({ seat, rank, player_id }): ResultRow[] => {
      // Someone erased in mid-match still counts as an opponent in a rated one.
      const player = player_id ?? (header.rated ? `${id} ${seat}` : null);
      const side = !allies ? "" : allies.includes(seat) ? "allies" : "opposing";
      const unrated = { n: header.rated ? n : null, rating_before: null, rating_after: null };
      return player === null
        ? []
        : [{ match_id: id, seat, player_id: player, game, side, rank: rank ?? 3, ended_at, ...unrated }];
    });
    const added = await db
      .insertInto("results")
      .values(results)
      .onConflict((row) => row.doNothing())
      .returning("seat")
      .execute();
    if (added.length === results.length) await rating?.applyResults(db, results);
  });
}

/** Works all ratings out again from the results, in the order in which they first were. Returns how many matches that took. */
export async function rebuildRatings(store: Store): Promise<number> {
  const { applyResults } = await import("./rate.ts");
  return store.write(async (db) => {
    await nextNumber(db);
    await db.deleteFrom("ratings").execute();
    const matches = new Map<number | null, ResultRow[]>();
    for (const row of await db
      .selectFrom("results")
      .selectAll()
      .where("n", "is not", null)
      .orderBy("n")
      .orderBy("seat")
      .execute())
      matches.set(row.n, [...(matches.get(row.n) ?? []), row]);
    for (const results of matches.values()) await applyResults(db, results);
    return matches.size;
  });
}
