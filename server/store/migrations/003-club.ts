import { sql, type Kysely } from "kysely";

const PLAYER = "text not null references players (id) on delete cascade";
const MATCH = "text not null references matches (id) on delete cascade";
const TOURNAMENT = "text not null references tournaments (id) on delete cascade";
const FLAG = "integer not null default 0";
const DATES = `"createdAt" timestamptz not null, "updatedAt" timestamptz not null`;

/** The first five are better-auth's. A player's id stays, with no name, in results and tournaments that outlive them. */
const TABLES = {
  players: `id text primary key, name text not null, username text unique, "displayUsername" text,
    email text not null unique, "emailVerified" boolean not null, image text, ${DATES},
    admin ${FLAG}, muted ${FLAG}, banned ${FLAG}, seen_at bigint not null default 0`,
  sessions: `id text primary key, "userId" ${PLAYER}, token text not null unique, "expiresAt" timestamptz not null,
    "ipAddress" text, "userAgent" text, ${DATES}`,
  accounts: `id text primary key, "userId" ${PLAYER}, "accountId" text not null, "providerId" text not null, password text,
    "accessToken" text, "refreshToken" text, "idToken" text, "accessTokenExpiresAt" timestamptz,
    "refreshTokenExpiresAt" timestamptz, scope text, ${DATES}`,
  passkeys: `id text primary key, "userId" ${PLAYER}, name text, "publicKey" text not null, "credentialID" text not null unique,
    counter bigint not null, "deviceType" text not null, "backedUp" boolean not null, transports text, aaguid text,
    "createdAt" timestamptz`,
  verifications: `id text primary key, identifier text not null, value text not null, "expiresAt" timestamptz not null, ${DATES}`,
  secrets: `id text primary key, hash text not null unique, kind text not null,
    player_id text references players (id) on delete cascade, label text not null, uses_left integer not null,
    created_at bigint not null, expires_at bigint`,
  site: "name text primary key, value text not null",
  attempts: "id text primary key, count integer not null, expires_at bigint not null",
  addresses: `id text primary key, player_id ${PLAYER}, kind text not null, address text not null, keys text,
    confirmed ${FLAG}, language text not null, site text not null`,
  told: `match_id ${MATCH}, subject text not null, at bigint not null, primary key (match_id, subject)`,
  blocks: `player_id ${PLAYER}, blocked_id ${PLAYER}, primary key (player_id, blocked_id)`,
  reports: `id text primary key, at bigint not null, player_id text references players (id) on delete cascade,
    about_id text references players (id) on delete cascade, match_id text references matches (id) on delete cascade,
    message_id text, reason text not null`,
  admin_log: "id text primary key, at bigint not null, admin_id text, act text not null, player_id text, match_id text",
  results: `match_id text not null, seat integer not null, player_id text not null, game text not null, side text not null,
    rank integer not null, ended_at bigint not null, n bigint, rating_before integer, rating_after integer,
    primary key (match_id, seat)`,
  ratings: `player_id text not null, game text not null, side text not null, mu double precision not null,
    sigma double precision not null, matches integer not null, primary key (player_id, game, side)`,
  seeks: `id text primary key, wish text not null, player_id text references players (id) on delete cascade, name text,
    token_hash text not null, rating integer not null, created_at bigint not null, expires_at bigint not null,
    match_id text references matches (id) on delete cascade, seat integer`,
  challenges: `match_id ${MATCH} primary key, seat integer not null, player_id ${PLAYER}, from_id ${PLAYER}`,
  tournaments: `id text primary key, organiser_id text not null, settings text not null, status text not null,
    created_at bigint not null, round integer not null, rounds integer, version integer not null`,
  entrants: `tournament_id ${TOURNAMENT}, player_id text not null, joined_at bigint not null, checked_in ${FLAG},
    withdrawn ${FLAG}, primary key (tournament_id, player_id)`,
  pairings: `tournament_id ${TOURNAMENT}, round integer not null, player_id text not null, match_id text,
    table_number integer not null, seat integer not null, made ${FLAG}, rank integer, corrected ${FLAG}, primary key (tournament_id, round, player_id)`,
  announcements: `id text primary key, tournament_id ${TOURNAMENT}, at bigint not null, text text not null`,
};

const INDEXES = {
  holders_by_player: "holders (player_id, ended_at, match_id) where player_id is not null",
  chat_by_player: "chat (player_id) where player_id is not null",
  matches_under_way: "matches (status, created_at, id)",
  players_by_visit: "players (seen_at)",
  sessions_by_player: 'sessions ("userId")',
  accounts_by_player: 'accounts ("userId")',
  passkeys_by_player: 'passkeys ("userId")',
  verifications_by_identifier: "verifications (identifier)",
  secrets_by_player: "secrets (player_id)",
  addresses_by_player: "addresses (player_id)",
  blocks_by_blocked: "blocks (blocked_id)",
  results_by_player: "results (player_id, ended_at)",
  results_in_order: "results (n) where n is not null",
  ratings_by_game: "ratings (game, mu)",
  challenges_by_player: "challenges (player_id)",
  pairings_by_match: "pairings (match_id)",
  seeks_by_match: "seeks (match_id)",
};

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    "alter table holders add column ended_at bigint",
    "update holders set ended_at = (select finished_at from matches where matches.id = holders.match_id)",
    ...Object.entries(TABLES).map(([name, columns]) => `create table ${name} (${columns})`),
    ...Object.entries(INDEXES).map(([name, on]) => `create index ${name} on ${on}`),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
