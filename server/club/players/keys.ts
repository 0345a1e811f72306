import type { PLAYERS } from "../../../shared/protocol/club/players.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { Account } from "../../platform/caller.ts";
import { refuse } from "../../platform/refusals.ts";
import type { Proof } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import type { ClubParts } from "../feature.ts";
import { checkProof, deleteCredentials, recentProof } from "./queries/credentials.ts";
import { deletePasskey, listKeys } from "./queries/keys.ts";
import { passwordOf } from "./queries/passwords.ts";

// The ways into an account, and ending them.

type Parts = Pick<ClubParts, "people" | "clock">;

/** A passkey or a link from the host shows who someone is even when they have forgotten their password. */
const RESETTING: (Proof | null)[] = ["passkey", "hostLink"];

export async function keysOf(db: Db, { id, credential }: Account, now: number): Promise<Given<typeof PLAYERS.keys>> {
  const keys = (await listKeys(db, id, now)).map((key) => ({
    ...key,
    current: key.kind === "session" && key.id === credential,
  }));
  const mayResetPassword = RESETTING.includes(await recentProof(db, credential, now));
  return { password: (await passwordOf(db, id)) !== null, mayResetPassword, keys };
}

/** Ends some of a player's sessions and tokens, with all that the features have tied to them. */
export async function endCredentials(
  { people, clock }: Parts,
  db: Db,
  player: string,
  credentials: string[],
): Promise<void> {
  if (credentials.length === 0) return;
  const endedASession = await deleteCredentials(db, player, credentials);
  await people.tell(db, { type: "signedOut", player, credentials, endedASession, at: clock.now() });
}

/** Anyone who is signed in may end a session, a token or a link. A passkey may be the owner's only way back in. */
export async function revokeKey(parts: Parts, db: Db, account: Account, id: string): Promise<void> {
  const now = parts.clock.now();
  const key = (await listKeys(db, account.id, now)).find((each) => each.id === id);
  if (!key) throw refuse("not_found", "noKey");
  if (key.kind !== "passkey") return endCredentials(parts, db, account.id, [id]);
  await checkProof(db, account.credential, now);
  await deletePasskey(db, id);
}
