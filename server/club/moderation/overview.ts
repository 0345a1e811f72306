import { sql } from "kysely";
import type { MODERATION } from "../../../shared/protocol/club/moderation.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import { listingOf } from "../../match/stored/listing.ts";
import type { Db, Store } from "../../store/store.ts";
import { namesOf } from "../players/directory.ts";
import { foldName } from "../players/names.ts";

type Overview = Given<typeof MODERATION.admin>;

const SHOWN = 100;

/** A message reaches an admin only here, and only because one of its readers reported it. */
async function reports(db: Db): Promise<Overview["reports"]> {
  const rows = await db
    .selectFrom("reports")
    .leftJoin("chat", (join) =>
      join.onRef("chat.match_id", "=", "reports.match_id").onRef("chat.id", "=", "message_id"),
    )
    .leftJoin("holders", (join) =>
      join.onRef("holders.match_id", "=", "chat.match_id").onRef("holders.n", "=", "holder"),
    )
    .selectAll("reports")
    .select(["text", sql<string | null>`coalesce(chat.name, holders.name)`.as("guest")])
    .orderBy("at")
    .limit(SHOWN)
    .execute();
  const nameOf = await namesOf(
    db,
    rows.flatMap((row) => [row.player_id, row.about_id]),
  );
  return rows.map(({ id, at, reason, player_id, about_id, match_id, message_id, text, guest }) => {
    const name = (about_id && nameOf(about_id)) || guest;
    return {
      ...{ id, at, reason, match: match_id },
      by: (player_id && nameOf(player_id)) || null,
      about: name ? { id: about_id, name } : null,
      message: message_id === null ? null : { id: message_id, text: text ?? "" },
    };
  });
}

export async function overview(store: Store, search: string, now: number): Promise<Overview> {
  const { db } = store;
  const pattern = `%${foldName(search).replace(/[%_!]/g, "!$&")}%`;
  const players = await db
    .selectFrom("players")
    .selectAll()
    .where(sql<boolean>`username like ${pattern} escape '!'`)
    .orderBy("username")
    .limit(SHOWN)
    .execute();
  const invitations = await db
    .selectFrom("secrets")
    .select(["id", "uses_left as usesLeft", sql<number>`expires_at`.as("expiresAt")])
    .where("kind", "=", "invitation")
    .where("uses_left", ">", 0)
    .where("expires_at", ">", now)
    .execute();
  const matches = [
    ...(await store.list({ status: "playing", limit: SHOWN })),
    ...(await store.list({ status: "open", limit: SHOWN })),
  ];
  const acts = await db.selectFrom("admin_log").selectAll().orderBy("at", "desc").limit(SHOWN).execute();
  const nameOf = await namesOf(
    db,
    acts.flatMap((act) => [act.admin_id, act.player_id]),
  );
  return {
    players: players.map(({ id, name, admin, muted, banned }) => ({
      id,
      name,
      admin: admin > 0,
      muted: muted > 0,
      banned: banned > 0,
    })),
    invitations,
    matches: matches.map(listingOf),
    reports: await reports(db),
    log: acts.map(({ at, act, admin_id, player_id, match_id }) => ({
      ...{ at, act, match: match_id },
      by: admin_id && nameOf(admin_id),
      player: player_id && nameOf(player_id),
    })),
  };
}
