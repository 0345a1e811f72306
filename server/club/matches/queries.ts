import { sql, type RawBuilder, type SelectQueryBuilder } from "kysely";
import { unique } from "../../../shared/core/lists.ts";
import { HOSTING } from "../../match/model/people.ts";
import { refuse } from "../../platform/refusals.ts";
import { randomHex } from "../../platform/tokens.ts";
import { JobKind } from "../../store/jobs.ts";
import type { Db } from "../../store/store.ts";
import { HIDDEN, type HolderRow, type MessageRow, type SeatRow, type Tables } from "../../store/tables.ts";
import { announce, matchTopic, playerTopic, tablesTopic } from "../../store/topics.ts";
import { addJobs } from "../../store/writing.ts";
import type { Merger } from "../people.ts";
import { FORMER_PLAYER } from "../players/names.ts";

// What the club reads of matches without loading them, and the people in them.

/** Matches that may be in memory, and whose holders have changed in the store. */
export const HOLDERS_CHANGED = new JobKind<{ matches: string[] }>("holders-changed");

export type HeldSeat = Pick<SeatRow, "match_id" | "seat" | "due" | "deadline" | "gone"> &
  Pick<HolderRow, "player_id" | "ended_at">;

/** Each seat with its present holder. Other features may join it. */
export function seatHolders(db: Db): SelectQueryBuilder<Tables, "holders" | "seats", HeldSeat> {
  return db
    .selectFrom("holders")
    .innerJoin("seats", (join) =>
      join.onRef("seats.match_id", "=", "holders.match_id").onRef("seats.seat", "=", "holders.seat"),
    )
    .select(["holders.match_id", "seats.seat", "due", "deadline", "gone", "player_id", "ended_at"])
    .whereRef("holder", "=", "n");
}

export function holdersOf(db: Db, match: string): Promise<HeldSeat[]> {
  return seatHolders(db).where("holders.match_id", "=", match).orderBy("seats.seat").execute();
}

const isOnLists = sql<boolean>`not exists
  (select 1 from matches where matches.id = holders.match_id and matches.visibility = ${HIDDEN})`;

/** Other features may join it. */
export function finishedMatches(db: Db): SelectQueryBuilder<Tables, "matches", { id: string }> {
  return db.selectFrom("matches").select("id").where("status", "=", "finished");
}

/** Those that wait for the player come first, by deadline. Like the next two, it walks one index, however many matches are stored. */
export function unfinishedSeats(db: Db, player: string, limit: number = 1e9): Promise<HeldSeat[]> {
  return seatHolders(db)
    .where("player_id", "=", player)
    .where("ended_at", "is", null)
    .where(isOnLists)
    .orderBy(sql`case when due = 1 and gone = 0 then coalesce(deadline, 1e15) else 2e15 + gone end`)
    .orderBy("holders.match_id")
    .limit(limit)
    .execute();
}

/** The latest first, from below a time and a match's id. */
export function finishedSeats(
  db: Db,
  player: string,
  limit: number,
  [time, id]: [number, string] = [1e15, ""],
): Promise<HeldSeat[]> {
  return seatHolders(db)
    .where("player_id", "=", player)
    .where((eb) => eb(eb.refTuple("ended_at", "holders.match_id"), "<", eb.tuple(time, id)))
    .where(isOnLists)
    .orderBy("ended_at", "desc")
    .orderBy("holders.match_id", "desc")
    .limit(limit)
    .execute();
}

/** The matches that someone set up: so many that are under way, and so many of the latest that have ended. */
export async function hostedBy(db: Db, player: string, unfinished: number, finished: number): Promise<string[]> {
  const hosted = db.selectFrom("holders").select("match_id").where("player_id", "=", player).where("n", "=", HOSTING.n);
  return [
    ...(await hosted.where("ended_at", "is", null).orderBy("match_id").limit(unfinished).execute()),
    ...(await hosted.where("ended_at", "is not", null).orderBy("ended_at", "desc").limit(finished).execute()),
  ].map(({ match_id }) => match_id);
}

/** Those of these matches in which the player holds a seat. */
export async function playedAmong(db: Db, player: string, matches: string[]): Promise<string[]> {
  if (matches.length === 0) return [];
  const held = await seatHolders(db).where("player_id", "=", player).where("holders.match_id", "in", matches).execute();
  return held.map(({ match_id }) => match_id);
}

/** Where they hold or have held a seat, or are the host. */
export async function unfinishedMatchesOf(db: Db, player: string): Promise<string[]> {
  const held = db.selectFrom("holders").select("match_id").distinct().where("player_id", "=", player);
  return (await held.where("ended_at", "is", null).execute()).map(({ match_id }) => match_id);
}

export async function openTablesExcept(db: Db, games: string[]): Promise<string[]> {
  const open = db.selectFrom("matches").select("id").where("status", "=", "open").where("damaged", "=", 0);
  return (await open.where("game", "not in", games).execute()).map(({ id }) => id);
}

/** Has the player's unfinished and latest matches read their holders again. Any other is unlikely to be in memory. */
export async function tellMatches(db: Db, player: string, now: number): Promise<void> {
  const latest = await finishedSeats(db, player, 50);
  const matches = unique([...(await unfinishedMatchesOf(db, player)), ...latest.map(({ match_id }) => match_id)]);
  if (matches.length === 0) return;
  await addJobs(db, HOLDERS_CHANGED.row(randomHex(8), { matches }, now));
  announce(db, tablesTopic("public"), tablesTopic("unlisted"), ...matches.map(matchTopic));
}

export async function claimHolder(
  db: Db,
  match: string,
  n: number,
  player_id: string,
  credential: string,
): Promise<void> {
  const seat = db.updateTable("holders").where("match_id", "=", match).where("n", "=", n);
  await seat.set({ player_id, credential }).where("player_id", "is", null).execute();
  announce(db, playerTopic(player_id), matchTopic(match));
}

export async function messageIn(db: Db, match: string, id: string): Promise<MessageRow> {
  const message = await db
    .selectFrom("chat")
    .selectAll()
    .where("match_id", "=", match)
    .where("id", "=", id)
    .executeTakeFirst();
  if (!message) throw refuse("not_found", "noMessage");
  return message;
}

export async function blankMessage(db: Db, match: string, n: number): Promise<void> {
  await db.updateTable("chat").set({ text: "" }).where("match_id", "=", match).where("n", "=", n).execute();
}

interface Said {
  text: string;
  /** The name that a guest spoke under. */
  guest: string | null;
}

function messages(db: Db): SelectQueryBuilder<Tables, "chat", Said> {
  const seatName = sql`(select name from holders where holders.match_id = chat.match_id and holders.n = chat.holder)`;
  return db.selectFrom("chat").select(["text", sql<string | null>`coalesce(name, ${seatName})`.as("guest")]);
}

export function saidIn(db: Db, match: string, id: string): Promise<Said | undefined> {
  return messages(db).where("match_id", "=", match).where("id", "=", id).executeTakeFirst();
}

/** A guest has no name of their own, so this is one under which they have lately spoken or sat. */
export async function guestName(db: Db, id: string): Promise<string> {
  const said = await messages(db).where("player_id", "=", id).orderBy("n", "desc").limit(1).executeTakeFirst();
  const seats = db.selectFrom("holders").select("name").where("player_id", "=", id).where("name", "!=", "");
  return said?.guest ?? (await seats.limit(1).executeTakeFirst())?.name ?? "";
}

/** Whether a row with a `holder` is of a seat that the player holds or has held. */
function isHeldBy(player: string): RawBuilder<boolean> {
  return sql`(match_id, holder) in (select match_id, n from holders where player_id = ${player})`;
}

async function exportPlans(db: Db, player: string): Promise<Record<string, unknown>> {
  const notes = await db.selectFrom("notes").select(["match_id", "text"]).where(isHeldBy(player)).execute();
  const drawn = db.selectFrom("marks").select(["match_id", "channel", "marks"]);
  const marks = [
    ...(await drawn.where(isHeldBy(player)).execute()),
    ...(await drawn.where("player_id", "=", player).execute()),
  ];
  return {
    notes: notes.map((row) => ({ ...row, text: JSON.parse(row.text) as unknown })),
    marks: marks.map((row) => ({ ...row, marks: JSON.parse(row.marks) as unknown })),
  };
}

/** The numbers of entries are left out, since they count what others have done in secret. */
export async function exportSeats(db: Db, player: string): Promise<Record<string, unknown>> {
  return {
    holders: await db
      .selectFrom("holders")
      .select(["match_id", "seat", "name", "ended_at"])
      .where("player_id", "=", player)
      .execute(),
    chat: await db.selectFrom("chat").select(["match_id", "text"]).where("player_id", "=", player).execute(),
    ...(await exportPlans(db, player)),
  };
}

/** The seats' tokens end with the guest's old session. */
export async function mergeSeats(db: Db, { guest, player, at }: Merger): Promise<void> {
  await tellMatches(db, guest, at);
  for (const table of ["holders", "chat", "marks"] as const)
    await db.updateTable(table).set({ player_id: player }).where("player_id", "=", guest).execute();
}

/** The matches stay whole, under no name. */
export async function eraseSeats(db: Db, player: string, now: number): Promise<void> {
  await tellMatches(db, player, now);
  await db
    .updateTable("chat")
    .set({ text: "", name: FORMER_PLAYER, player_id: null })
    .where("player_id", "=", player)
    .execute();
  // What they said before they signed in has only their seat to go by.
  await db.updateTable("chat").set({ text: "" }).where(isHeldBy(player)).execute();
  for (const table of ["notes", "marks"] as const) await db.deleteFrom(table).where(isHeldBy(player)).execute();
  await db.deleteFrom("marks").where("player_id", "=", player).execute();
  await db
    .updateTable("holders")
    .set({ name: FORMER_PLAYER, player_id: null })
    .where("player_id", "=", player)
    .execute();
}
