import { randomHex } from "../../platform/tokens.ts";
import { JobKind } from "../../store/outbox.ts";
import type { Db } from "../../store/store.ts";
import { writeRows } from "../../store/writing.ts";

/** A player has been banned, and still holds seats. */
export const BANNED = new JobKind<{ player: string }>("banned");

/** An act by an `admin`, or with null by the host's command. The log holds ids, and no names or texts. */
export interface Act {
  admin: string | null;
  at: number;
}

export async function logAct(
  db: Db,
  { admin, at }: Act,
  act: string,
  about: { player?: string | null; match?: string } = {},
): Promise<void> {
  const row = {
    id: randomHex(8),
    at,
    admin_id: admin,
    act,
    player_id: about.player ?? null,
    match_id: about.match ?? null,
  };
  await db.insertInto("admin_log").values(row).execute();
}

const ACTS = { admin: ["demote", "promote"], muted: ["unmute", "mute"], banned: ["unban", "ban"] } as const;
export type Flags = Partial<Record<keyof typeof ACTS, boolean>>;

export async function setFlags(db: Db, by: Act, player: string, flags: Flags): Promise<void> {
  for (const flag of Object.keys(ACTS) as (keyof typeof ACTS)[]) {
    const value = flags[flag];
    if (value === undefined) continue;
    await db
      .updateTable("players")
      .set({ [flag]: Number(value) })
      .where("id", "=", player)
      .execute();
    await logAct(db, by, ACTS[flag][value ? 1 : 0], { player });
  }
  // The link that makes an admin is only for a site that has none.
  if (flags.admin) await db.deleteFrom("secrets").where("kind", "=", "admin").execute();
  if (!flags.banned) return;
  await db.deleteFrom("seeks").where("player_id", "=", player).execute();
  await db.updateTable("entrants").set({ withdrawn: 1 }).where("player_id", "=", player).execute();
  await writeRows(db, { outbox: [BANNED.row(player, { player }, by.at)] });
}
