import { sql } from "kysely";
import type { MODERATION } from "../../../shared/protocol/club/moderation.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import { listingOf } from "../../match/stored/listing.ts";
import type { Db, Store } from "../../store/store.ts";
import { keyLives } from "../players/credentials.ts";
import { namesOf } from "../players/directory.ts";
import { foldName, FORMER_PLAYER } from "../players/names.ts";

type Overview = Omit<Given<typeof MODERATION.admin>, "missingSettings">;

const SHOWN = 100;

/** A guest has no name of their own, so this is one under which they have lately spoken or sat. */
async function guestName(db: Db, id: string): Promise<string> {
  const said = await db
    .selectFrom("chat")
    .leftJoin("holders", (join) =>
      join.onRef("holders.match_id", "=", "chat.match_id").onRef("holders.n", "=", "holder"),
    )
    .select(sql<string | null>`coalesce(chat.name, holders.name)`.as("name"))
    .where("chat.player_id", "=", id)
    .orderBy("chat.n", "desc")
    .limit(1)
    .executeTakeFirst();
  const seats = db.selectFrom("holders").select("name").where("player_id", "=", id).where("name", "!=", "");
  return said?.name ?? (await seats.limit(1).executeTakeFirst())?.name ?? "";
}

async function sanctionedGuests(db: Db): Promise<Overview["guests"]> {
  const rows = await db
    .selectFrom("players")
    .select(["id", "muted", "banned"])
    .where("username", "is", null)
    .where((eb) => eb("muted", "=", 1).or("banned", "=", 1))
    .orderBy("createdAt", "desc")
    .limit(SHOWN)
    .execute();
  const guests = [];
  for (const { id, muted, banned } of rows)
    guests.push({ id, name: await guestName(db, id), muted: muted > 0, banned: banned > 0 });
  return guests;
}

async function invitations(db: Db, now: number): Promise<Overview["invitations"]> {
  const rows = await db
    .selectFrom("secrets")
    .select(["id", "credential", "uses_left as usesLeft", sql<number>`expires_at`.as("expiresAt")])
    .where("kind", "=", "invitation")
    .where("uses_left", ">", 0)
    .where("expires_at", ">", now)
    .execute();
  const open = [];
  for (const { credential, ...invitation } of rows) if (await keyLives(db, credential, now)) open.push(invitation);
  return open;
}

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
    .leftJoin("players", "players.id", "about_id")
    .selectAll("reports")
    .select(["text", "muted", "banned", sql<string | null>`coalesce(chat.name, holders.name)`.as("guest")])
    .orderBy("at")
    .limit(SHOWN)
    .execute();
  const nameOf = await namesOf(
    db,
    rows.flatMap((row) => [row.player_id, row.about_id]),
  );
  return rows.map((row) => {
    const { id, at, reason, player_id, about_id, match_id, message_id, text, guest } = row;
    const name = row.about_erased ? FORMER_PLAYER : (about_id && nameOf(about_id)) || guest;
    return {
      ...{ id, at, reason, match: match_id },
      by: (player_id && nameOf(player_id)) || null,
      about: name ? { id: about_id, name, muted: row.muted === 1, banned: row.banned === 1 } : null,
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
  const matches = [
    ...(await store.list({ status: "playing", limit: SHOWN })),
    ...(await store.list({ status: "open", limit: SHOWN })),
  ];
  const acts = await db.selectFrom("admin_log").selectAll().orderBy("at", "desc").limit(SHOWN).execute();
  const nameOf = await namesOf(
    db,
    acts.flatMap((act) => [act.admin_id, act.player_id]),
  );
  const log = [];
  for (const { at, act, admin_id, player_id, match_id } of acts) {
    const player = player_id && (nameOf(player_id) || (await guestName(db, player_id)));
    log.push({ at, act, match: match_id, by: admin_id && nameOf(admin_id), player });
  }
  return {
    players: players.map(({ id, name, admin, muted, banned }) => ({
      id,
      name,
      admin: admin > 0,
      muted: muted > 0,
      banned: banned > 0,
    })),
    guests: await sanctionedGuests(db),
    invitations: await invitations(db, now),
    matches: matches.map(listingOf),
    reports: await reports(db),
    log,
  };
}
