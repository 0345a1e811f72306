import type { PLAYERS } from "../../../../shared/protocol/club/players.ts";
import type { Given } from "../../../../shared/protocol/operation.ts";
import type { Db } from "../../../store/store.ts";

export type Key = Omit<Given<typeof PLAYERS.keys>["keys"][number], "current">;

/** The ways into an account, but for its password. */
export async function listKeys(db: Db, player: string, now: number): Promise<Key[]> {
  const sessions = await db
    .selectFrom("sessions")
    .select(["id", "userAgent as label", "createdAt"])
    .where("userId", "=", player)
    .execute();
  const passkeys = await db
    .selectFrom("passkeys")
    .select(["id", "name as label", "createdAt"])
    .where("userId", "=", player)
    .execute();
  const secrets = db
    .selectFrom("secrets")
    .select(["id", "label", "created_at as createdAt"])
    .where("player_id", "=", player)
    .where("uses_left", ">", 0);
  const kinds = [
    ["session", sessions],
    ["passkey", passkeys],
    ["token", await secrets.where("kind", "=", "token").execute()],
    ["link", await secrets.where("kind", "=", "link").where("expires_at", ">", now).execute()],
  ] as const;
  return kinds.flatMap(([kind, rows]) =>
    rows.map(({ id, label, createdAt }) => ({
      id,
      kind,
      label: label ?? "",
      createdAt: new Date(createdAt).getTime(),
    })),
  );
}

export async function deletePasskey(db: Db, id: string): Promise<void> {
  await db.deleteFrom("passkeys").where("id", "=", id).execute();
}
