import { sql } from "kysely";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { named, type Db, type Named } from "./store.ts";
import type { MarksRow } from "./tables.ts";

// The queries of notes and marks.

export async function noteOf(db: Db, match: string, holder: number): Promise<string> {
  const note = db.selectFrom("notes").select("text").where("match_id", "=", match).where("holder", "=", holder);
  return JSON.parse((await note.executeTakeFirst())?.text ?? `""`) as string;
}

export async function saveNote(db: Db, match_id: string, holder: number, note: string): Promise<void> {
  const text = JSON.stringify(note);
  await db
    .insertInto("notes")
    .values({ match_id, holder, text })
    .onConflict((conflict) => conflict.columns(["match_id", "holder"]).doUpdateSet({ text }))
    .execute();
}

export async function marksIn(db: Db, match: string): Promise<Named<MarksRow>[]> {
  const query = db.selectFrom("marks").leftJoin("players", "players.id", "player_id").where("match_id", "=", match);
  const rows = await query
    .selectAll("marks")
    .select("players.name as own")
    .orderBy("holder")
    .orderBy("author")
    .execute();
  return rows.map(named<MarksRow>);
}

export async function saveMarks(db: Db, row: MarksRow): Promise<void> {
  await db
    .insertInto("marks")
    .values(row)
    .onConflict((conflict) => conflict.columns(["match_id", "channel", "author"]).doUpdateSet(row))
    .execute();
  if (row.channel !== "gallery") return;
  const kept = db
    .selectFrom("marks")
    .select("author")
    .where("match_id", "=", row.match_id)
    .where("channel", "=", "gallery")
    .orderBy(sql`name is null`, "desc")
    .orderBy("at", "desc")
    .limit(LIMITS.commentatorsPerMatch);
  const gallery = db.deleteFrom("marks").where("match_id", "=", row.match_id).where("channel", "=", "gallery");
  await gallery.where("author", "not in", kept).execute();
}
