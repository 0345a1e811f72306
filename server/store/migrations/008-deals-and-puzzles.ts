import { sql, type Kysely } from "kysely";

/** A result outlives its match, which a host may delete, and so does not refer to it. */
const STATEMENTS = [
  "create table deals (game text not null, day text not null, deal text not null, primary key (game, day))",
  `create table daily_tries (match_id text primary key, game text not null, day text not null,
    player_id text references players (id) on delete cascade, name text not null, began_at bigint not null,
    ended_at bigint, won integer not null, rounds integer not null, played_out integer not null)`,
  "create unique index daily_tries_by_player on daily_tries (player_id, day, game)",
  "create index daily_tries_by_day on daily_tries (game, day, ended_at)",
  `create table puzzle_results (player_id text not null references players (id) on delete cascade, puzzle text not null,
    game text not null, rating integer not null, match_id text not null, outcome text, ended_at bigint,
    solved integer not null, primary key (player_id, puzzle))`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
