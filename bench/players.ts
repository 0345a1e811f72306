import { addGuest, setName } from "../server/club/players/queries/players.ts";
import { makeSecret } from "../server/club/players/queries/secrets.ts";
import type { Db } from "../server/store/store.ts";

/** Writes a player with a personal token, within a transaction. */
export async function addPlayer(db: Db, name: string): Promise<{ id: string; token: string }> {
  const id = await addGuest(db, 0);
  await setName(db, id, name, 0);
  return { id, token: (await makeSecret(db, { kind: "token", player_id: id }, 0)).secret };
}
