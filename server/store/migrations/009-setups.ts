import { sql, type Kysely } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table setups (id text primary key, player_id text not null references players (id) on delete cascade,
    game text not null, name text not null, terms text not null, saved_at bigint not null,
    unique (player_id, game, name))`.execute(db);
  await sql`create table balances (id text primary key, terms text not null, asked_at bigint not null,
    played integer not null, work text, summary text)`.execute(db);
}
