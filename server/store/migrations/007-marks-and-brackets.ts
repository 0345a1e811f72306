import { sql, type Kysely } from "kysely";

const OF_A_MATCH = "match_id text not null references matches (id) on delete cascade";

const STATEMENTS = [
  `create table notes (${OF_A_MATCH}, holder integer not null, text text not null, primary key (match_id, holder))`,
  `create table marks (${OF_A_MATCH}, channel text not null, author text not null, holder integer, n integer not null,
    player_id text, name text, step integer, marks text not null, at bigint not null,
    primary key (match_id, channel, author))`,
  "create index marks_by_player on marks (player_id)",
  "alter table tournaments add column bracket text",
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
