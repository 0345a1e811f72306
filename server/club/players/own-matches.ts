import { must, ranked } from "../../../shared/core/lists.ts";
import type { Me } from "../../../shared/protocol/club/players.ts";
import { listingOf } from "../../match/stored/listing.ts";
import type { Db, ListedRow, Store } from "../../store/store.ts";

const UNFINISHED_SHOWN = 200;
const FINISHED_SHOWN = 20;

/** The seats that a player still holds. Each of these queries walks one index, however many matches are stored. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Kysely's type for a join is not worth spelling.
export function heldSeats(db: Db, player: string) {
  return db
    .selectFrom("holders")
    .innerJoin("seats", (join) =>
      join.onRef("seats.match_id", "=", "holders.match_id").onRef("seats.seat", "=", "holders.seat"),
    )
    .select(["holders.match_id", "seats.seat", "due", "deadline", "ended_at"])
    .where("player_id", "=", player)
    .whereRef("holder", "=", "n");
}

export async function listingsOf(store: Store, held: { match_id: string }[]): Promise<Map<string, ListedRow>> {
  const ids = held.map(({ match_id }) => match_id);
  const rows = ids.length > 0 ? await store.list({ ids, limit: ids.length }) : [];
  return new Map(rows.map((row) => [row.id, row]));
}

export function challengesTo(db: Db, player: string): Promise<Me["challenges"]> {
  return db
    .selectFrom("challenges")
    .innerJoin("matches", "matches.id", "challenges.match_id")
    .innerJoin("players", "players.id", "from_id")
    .select(["match_id as match", "game", "seat", "players.name as from"])
    .where("player_id", "=", player)
    .where("status", "=", "open")
    .execute();
}

export async function meOf(store: Store, id: string): Promise<Me> {
  const { db } = store;
  const { name, admin } = await db
    .selectFrom("players")
    .select(["name", "admin"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const unfinished = await heldSeats(db, id)
    .where("ended_at", "is", null)
    .orderBy("due", "desc")
    .limit(UNFINISHED_SHOWN)
    .execute();
  const finished = await heldSeats(db, id)
    .where("ended_at", "is not", null)
    .orderBy("ended_at", "desc")
    .limit(FINISHED_SHOWN)
    .execute();
  // The nearest deadline comes first, and then the turns that have none.
  const held = [...ranked(unfinished, ({ due, deadline }) => (due ? -(deadline ?? 1e15) : -2e15)), ...finished];
  const rows = await listingsOf(store, held);
  const matches = held
    .filter(({ match_id }) => rows.has(match_id))
    .map(({ match_id, seat, due, deadline }) => ({
      ...listingOf(must(rows.get(match_id))),
      seat,
      due: due > 0,
      deadline,
    }));
  const blocked = db.selectFrom("blocks").innerJoin("players", "players.id", "blocked_id").select("name");
  const blocks = (await blocked.where("player_id", "=", id).execute()).map((row) => row.name);
  return { name: name || null, admin: admin > 0, matches, challenges: await challengesTo(db, id), blocks };
}
