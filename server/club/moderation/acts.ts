import type { Db } from "../../store/store.ts";
import type { People } from "../people.ts";
import { setFlag, type Flags } from "../players/queries/players.ts";
import { dropAdminInvitation } from "../players/queries/secrets.ts";
import { logAct, type Act } from "./queries.ts";

const ACTS = { admin: ["demote", "promote"], muted: ["unmute", "mute"], banned: ["unban", "ban"] } as const;

/** Promotes, mutes or bans someone, or undoes that, and logs it. */
export async function setFlags(people: People, db: Db, by: Act, player: string, flags: Flags): Promise<void> {
  for (const flag of Object.keys(ACTS) as (keyof Flags)[]) {
    const value = flags[flag];
    if (value === undefined) continue;
    await setFlag(db, player, flag, value);
    await logAct(db, by, ACTS[flag][value ? 1 : 0], { player });
  }
  // The link that makes an admin is only for a site that has none.
  if (flags.admin) await dropAdminInvitation(db);
  if (flags.banned) await people.tell(db, { type: "banned", player, at: by.at });
}
