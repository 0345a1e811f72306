import type { PLAYERS } from "../../../shared/protocol/club/players.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Db } from "../../store/store.ts";

// The ways into an account, and all that is stored about it.

type Keys = Given<typeof PLAYERS.keys>;

export async function keysOf(db: Db, player: string, currentSession?: string): Promise<Keys> {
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
    .where("kind", "=", "token");
  const kinds = [
    ["session", sessions],
    ["passkey", passkeys],
    ["token", await secrets.where("player_id", "=", player).execute()],
  ] as const;
  const keys = kinds.flatMap(([kind, rows]) =>
    rows.map(({ id, label, createdAt }) => ({
      id,
      kind,
      label: label ?? "",
      createdAt: new Date(createdAt).getTime(),
      current: id === currentSession,
    })),
  );
  const password = await db.selectFrom("accounts").select("id").where("userId", "=", player).executeTakeFirst();
  return { password: password !== undefined, keys };
}

export async function revokeKey(db: Db, player: string, id: string): Promise<void> {
  const results = [
    await db.deleteFrom("sessions").where("id", "=", id).where("userId", "=", player).executeTakeFirst(),
    await db.deleteFrom("passkeys").where("id", "=", id).where("userId", "=", player).executeTakeFirst(),
    await db.deleteFrom("secrets").where("id", "=", id).where("player_id", "=", player).executeTakeFirst(),
  ];
  if (!results.some(({ numDeletedRows }) => numDeletedRows > 0))
    throw new Refusal("not_found", "You have no such session, passkey or token.");
}

/** `breathe` is awaited between tables, since a keen player's are long. */
export async function dataOf(db: Db, player: string, breathe: () => Promise<void>): Promise<Record<string, unknown>> {
  const own = db
    .selectFrom("players")
    .select(["id", "name", "createdAt", "admin", "muted", "seen_at"])
    .where("id", "=", player);
  const data: Record<string, unknown> = { player: await own.executeTakeFirst(), ...(await keysOf(db, player)) };
  // The numbers of entries are left out, since they count what others have done in secret.
  const columns = {
    holders: ["match_id", "seat", "name", "ended_at"],
    chat: ["match_id", "text"],
    results: ["match_id", "seat", "game", "side", "rank", "ended_at", "rating_after"],
    ratings: ["game", "side", "mu", "sigma", "matches"],
    addresses: ["kind", "address", "language"],
    reports: ["at", "match_id", "reason"],
    blocks: ["blocked_id"],
    entrants: ["tournament_id", "joined_at", "withdrawn"],
  } as const;
  for (const table of Object.keys(columns) as (keyof typeof columns)[]) {
    await breathe();
    data[table] = await db
      .selectFrom(table)
      .select(columns[table] as never)
      .where("player_id", "=", player)
      .execute();
  }
  return data;
}
