import { clipped } from "../../../shared/core/text.ts";
import type { SavedSetup } from "../../../shared/protocol/club/setups.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { refuse } from "../../platform/refusals.ts";
import { randomHex } from "../../platform/tokens.ts";
import type { SetupRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import type { Merger } from "../people.ts";

type Terms = Pick<SavedSetup, "seats" | "options" | "clock">;

function rowsOf(db: Db, player: string): Promise<SetupRow[]> {
  return db
    .selectFrom("setups")
    .selectAll()
    .where("player_id", "=", player)
    .orderBy("saved_at", "desc")
    .orderBy("id")
    .execute();
}

export async function setupsOf(db: Db, player: string): Promise<SavedSetup[]> {
  const rows = await rowsOf(db, player);
  return rows.map(({ id, name, game, terms }) => ({ id, name, game, ...(JSON.parse(terms) as Terms) }));
}

export async function saveSetup(db: Db, player: string, setup: Omit<SavedSetup, "id">, now: number): Promise<void> {
  const { game, name, ...terms } = setup;
  const saved = { terms: JSON.stringify(terms), saved_at: now };
  const rows = await rowsOf(db, player);
  const isNew = !rows.some((row) => row.game === game && row.name === name);
  const most = LIMITS.setupsPerPerson;
  if (isNew && rows.length >= most) throw refuse("conflict", "tooManySetups", { most });
  await db
    .insertInto("setups")
    .values({ id: randomHex(10), player_id: player, game, name, ...saved })
    .onConflict((row) => row.columns(["player_id", "game", "name"]).doUpdateSet(saved))
    .execute();
}

export async function deleteSetup(db: Db, player: string, id: string): Promise<void> {
  await db.deleteFrom("setups").where("player_id", "=", player).where("id", "=", id).execute();
}

function numbered(name: string, number: number): string {
  const suffix = ` ${number}`;
  return clipped(name, LIMITS.nameGraphemes - suffix.length).trimEnd() + suffix;
}

/** A guest's set-up whose name the player has used already is kept beside the player's, with a number. */
export async function mergeSetups(db: Db, { guest, player }: Merger): Promise<void> {
  const kept = await rowsOf(db, player);
  for (const row of await rowsOf(db, guest)) {
    const isTaken = (name: string): boolean => kept.some((each) => each.game === row.game && each.name === name);
    let { name } = row;
    for (let number = 2; isTaken(name); number++) name = numbered(row.name, number);
    await db.updateTable("setups").set({ player_id: player, name }).where("id", "=", row.id).execute();
    kept.push({ ...row, name });
  }
}
