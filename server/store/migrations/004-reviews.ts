import { sql, type Kysely } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table reviews (match_id text primary key references matches (id) on delete cascade,
    progress double precision not null, work text, review text, luck text)`.execute(db);
}
