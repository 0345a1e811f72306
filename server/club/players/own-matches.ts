import { must, ranked } from "../../../shared/core/lists.ts";
import type { SeekCriteria } from "../../../shared/protocol/club/pairing.ts";
import type { Me } from "../../../shared/protocol/club/players.ts";
import { HOSTING } from "../../match/model/people.ts";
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

/** The matches that someone set up: those under way, and the latest that have ended. */
async function hostedBy(db: Db, player: string): Promise<{ match_id: string }[]> {
  const hosted = db.selectFrom("holders").select("match_id").where("player_id", "=", player).where("n", "=", HOSTING.n);
  return [
    ...(await hosted.where("ended_at", "is", null).limit(UNFINISHED_SHOWN).execute()),
    ...(await hosted.where("ended_at", "is not", null).orderBy("ended_at", "desc").limit(FINISHED_SHOWN).execute()),
  ];
}

async function seeksOf(db: Db, player: string, now: number): Promise<Me["seeks"]> {
  const rows = await db
    .selectFrom("seeks")
    .select(["id", "wish"])
    .where("player_id", "=", player)
    .where("match_id", "is", null)
    .where("expires_at", ">", now)
    .orderBy("created_at", "desc")
    .limit(UNFINISHED_SHOWN)
    .execute();
  return rows.map(({ id, wish }) => ({ ...(JSON.parse(wish) as SeekCriteria), id }));
}

export async function meOf(store: Store, id: string, now: number): Promise<Me> {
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
  const hosted = (await hostedBy(db, id)).filter((each) => !held.some(({ match_id }) => match_id === each.match_id));
  const rows = await listingsOf(store, [...held, ...hosted]);
  const hosting = hosted.flatMap(({ match_id }) => rows.get(match_id) ?? []).map(listingOf);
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
  const [seeks, challenges] = [await seeksOf(db, id, now), await challengesTo(db, id)];
  return { name: name || null, admin: admin > 0, matches, hosting, seeks, challenges, blocks };
}
