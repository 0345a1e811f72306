import { refuse } from "../../../platform/refusals.ts";
import { randomHex } from "../../../platform/tokens.ts";
import type { Db } from "../../../store/store.ts";

// The hashes of passwords, in the table and the form that better-auth gives them.

export async function passwordOf(db: Db, player: string): Promise<string | null> {
  const row = await db.selectFrom("accounts").select("password").where("userId", "=", player).executeTakeFirst();
  return row?.password ?? null;
}

export async function storePassword(db: Db, player: string, password: string, now: number): Promise<void> {
  const date = new Date(now).toISOString();
  const row = { id: randomHex(16), userId: player, accountId: player, providerId: "credential", password };
  await db.deleteFrom("accounts").where("userId", "=", player).execute();
  await db
    .insertInto("accounts")
    .values({ ...row, createdAt: date, updatedAt: date })
    .execute();
}

/** Checking a password takes a while. This refuses one that has been changed meanwhile, and holds off a change. */
export async function holdPassword(db: Db, player: string, password: string): Promise<void> {
  const held = db
    .updateTable("accounts")
    .set({ password })
    .where("userId", "=", player)
    .where("password", "=", password);
  if ((await held.executeTakeFirst()).numUpdatedRows === 0n) throw refuse("unauthorized", "passwordChanged");
}
