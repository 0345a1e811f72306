import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { BalanceRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import { announce } from "../../store/topics.ts";

export const balanceTopic = (id: string): string => `balance ${id}`;

export function balanceRow(db: Db, id: string): Promise<BalanceRow | undefined> {
  return db.selectFrom("balances").selectAll().where("id", "=", id).executeTakeFirst();
}

export function balanceState(db: Db, id: string): Promise<Pick<BalanceRow, "played" | "summary"> | undefined> {
  return db.selectFrom("balances").select(["played", "summary"]).where("id", "=", id).executeTakeFirst();
}

export async function unfinishedBalances(db: Db): Promise<number> {
  return (await db.selectFrom("balances").select("id").where("summary", "is", null).execute()).length;
}

/** False if it is there already. The oldest answers make room for it. */
export async function addBalance(db: Db, id: string, terms: string, now: number): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("balances")
    .values({ id, terms, asked_at: now, played: 0 })
    .onConflict((row) => row.doNothing())
    .executeTakeFirst();
  const newest = db.selectFrom("balances").select("id").orderBy("asked_at", "desc").limit(LIMITS.balance.kept);
  await db.deleteFrom("balances").where("summary", "is not", null).where("id", "not in", newest).execute();
  announce(db, balanceTopic(id));
  return Boolean(numInsertedOrUpdatedRows);
}

export async function saveBalance(db: Db, id: string, changes: Partial<BalanceRow>): Promise<void> {
  await db.updateTable("balances").set(changes).where("id", "=", id).where("summary", "is", null).execute();
  announce(db, balanceTopic(id));
}
