import type { PLAYERS } from "../../../shared/protocol/club/players.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { Account } from "../../platform/caller.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Proof } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import { checkProof, endCredentials, recentProof } from "./credentials.ts";
import { passwordOf } from "./passwords.ts";

// The ways into an account, and all that is stored about it.

type Keys = Given<typeof PLAYERS.keys>;

/** A passkey or a link from the host shows who someone is even when they have forgotten their password. */
const RESETTING: (Proof | null)[] = ["passkey", "hostLink"];

export async function keysOf(db: Db, { id: player, credential }: Account, now: number): Promise<Keys> {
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
  const keys = kinds.flatMap(([kind, rows]) =>
    rows.map(({ id, label, createdAt }) => ({
      id,
      kind,
      label: label ?? "",
      createdAt: new Date(createdAt).getTime(),
      current: kind === "session" && id === credential,
    })),
  );
  const mayResetPassword = RESETTING.includes(await recentProof(db, credential, now));
  return { password: (await passwordOf(db, player)) !== null, mayResetPassword, keys };
}

/** Anyone who is signed in may end a session, a token or a link. A passkey may be the owner's only way back in. */
export async function revokeKey(db: Db, account: Account, id: string, now: number): Promise<void> {
  const key = (await keysOf(db, account, now)).keys.find((each) => each.id === id);
  if (!key) throw new Refusal("not_found", "You have no such session, passkey, token or link.");
  if (key.kind !== "passkey") return endCredentials(db, account.id, [id]);
  await checkProof(db, account.credential, now);
  await db.deleteFrom("passkeys").where("id", "=", id).execute();
}

/** `breathe` is awaited between tables, since a keen player's are long. */
export async function dataOf(
  db: Db,
  account: Account,
  now: number,
  breathe: () => Promise<void>,
): Promise<Record<string, unknown>> {
  const player = account.id;
  const own = db
    .selectFrom("players")
    .select(["id", "name", "createdAt", "admin", "muted", "seen_at"])
    .where("id", "=", player);
  const data: Record<string, unknown> = { player: await own.executeTakeFirst(), ...(await keysOf(db, account, now)) };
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
