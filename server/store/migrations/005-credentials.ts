import { sql, type Kysely } from "kysely";

/** The id of no session and no token, so a key that names it is dead. */
const REVOKED = "'revoked'";

/** A guest with a cookie has one session, and all their keys are its. Which of a player's made a key is not known. */
const credentialOf = (table: string): string => `coalesce((select min(sessions.id) from sessions
  join players on players.id = sessions."userId" where players.id = ${table}.player_id and username is null), ${REVOKED})`;

const STATEMENTS = [
  ...["holders", "seeks", "secrets", "addresses"].map((table) => `alter table ${table} add column credential text`),
  "alter table sessions add column proved_by text",
  "alter table sessions add column proved_at bigint",
  "alter table seeks add column lasting integer not null default 0",
  "alter table seeks add column adds_nonce integer not null default 0",
  "alter table entrants add column adds_nonce integer not null default 0",
  "alter table reports add column about_erased integer not null default 0",
  "create index seeks_by_player on seeks (player_id)",

  `update holders set credential = ${credentialOf("holders")} where player_id is not null`,
  `update holders set credential = ${REVOKED} where player_id is null and name = 'A former player'`,
  `update seeks set credential = ${credentialOf("seeks")} where player_id is not null`,
  // A link that lasts under a day was made by a session, and any other by the host.
  "delete from secrets where kind = 'link' and expires_at - created_at < 86400000",
  `update addresses set credential = ${REVOKED} where kind = 'push' and player_id not in (select "userId" from sessions)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
