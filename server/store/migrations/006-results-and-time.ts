import { sql, type Kysely } from "kysely";

const PLAYER = "text not null references players (id) on delete cascade";
const MATCHES_PER_PAGE = 200;
const WEEK_MS = 604_800_000;

const TABLES = [
  "alter table matches add column result text",
  "alter table matches add column seen text",
  "alter table seats add column gone integer not null default 0",
  "alter table seats add column last text",
  "alter table seats add column unread integer not null default 0",
  "alter table results add column how text",

  "alter table outbox add column group_id text not null default ''",
  "alter table outbox add column subgroup_id text not null default ''",
  "create index outbox_by_kind on outbox (kind, due_at)",
  "create table heartbeats (id text primary key, at bigint not null, next_by bigint not null)",
  "create table outages (id text primary key, began_at bigint not null, ended_at bigint not null)",
  "create index outages_by_end on outages (ended_at)",
  // The time that this upgrade takes is an outage too, and all that is known of its beginning is the last move.
  "insert into heartbeats select 'before', time, 0 from log order by time desc limit 1",
  `create table holidays (player_id ${PLAYER}, began_at bigint not null, ends_at bigint not null,
    primary key (player_id, began_at))`,

  "drop index players_by_visit",
  "alter table players drop column seen_at",
  "alter table addresses add column last_result text",
  "alter table addresses add column last_at bigint",
  "alter table addresses add column failures integer not null default 0",
  "create index addresses_by_address on addresses (address)",
  "alter table reports add column source text not null default ''",
  "update reports set source = coalesce(player_id, '')",
  "create index reports_by_source on reports (source, at)",

  "alter table seeks add column source text not null default ''",
  "update seeks set source = coalesce(player_id, '')",
  "create index seeks_by_wish on seeks (wish, created_at) where match_id is null",
  "create index seeks_by_source on seeks (source, created_at) where match_id is null",
  "create index seeks_by_end on seeks (expires_at)",
  `insert into outbox (id, kind, data, due_at, tries)
    select distinct 'pairing ' || wish, 'pairing', wish, 0, 0 from seeks where match_id is null`,

  // A challenge now outlasts its match, so that both parties can be told what became of it.
  "alter table challenges rename to old_challenges",
  "drop index challenges_by_player",
  `create table challenges (match_id text not null constraint challenges_key primary key, seat integer not null,
    player_id text not null, from_id text not null, status text not null, terms text not null, expires_at bigint not null)`,
  "create index challenges_by_player on challenges (player_id)",
  "create index challenges_by_sender on challenges (from_id)",

  "alter table tournaments add column cancelled integer not null default 0",
  "alter table tournaments add column gather_until bigint",
  "create index tournaments_by_age on tournaments (created_at)",
  "create index tournaments_by_organiser on tournaments (organiser_id)",
  "alter table entrants add column removed integer not null default 0",
  "create index entrants_by_player on entrants (player_id)",
  // For the matches that someone hosts, which are few among all that they have played.
  "create index holders_by_entry on holders (player_id, n, ended_at) where player_id is not null",
  "alter table pairings add column forfeited integer not null default 0",
  "update pairings set forfeited = 1 where rank = 3",
];

interface OldSeat {
  standIn?: boolean;
  newcomers?: number;
  neverCame?: boolean;
}

/** Damaged JSON must not stop the upgrade. */
function parsed<T>(text: string): Partial<T> {
  try {
    return (JSON.parse(text) as Partial<T> | null) ?? {};
  } catch {
    return {};
  }
}

function howOf(rank: number, seat: OldSeat | undefined, resigned: boolean): string {
  if (rank < 3) return "played";
  if (seat?.neverCame) return "no-show";
  if (resigned || !seat) return "resigned";
  return seat.standIn || seat.newcomers ? "replaced" : "timed-out";
}

/** Each finished match keeps the ranks that it has, and stays rated if it was. */
async function storeResults(db: Kysely<unknown>): Promise<void> {
  for (let after = ""; ;) {
    const { rows } = await sql<{ id: string; header: string; state: string | null }>`select id, header, state
      from matches left join snapshots on match_id = id where status = 'finished' and id > ${after}
      order by id limit ${MATCHES_PER_PAGE}`.execute(db);
    if (rows.length === 0) return;
    for (const { id, header, state } of rows) {
      const ranks = await sql<{
        rank: number | null;
      }>`select rank from seats where match_id = ${id} order by seat`.execute(db);
      const last = parsed<{ seats: OldSeat[]; checkpoint: { resigned: number[] } }>(
        state?.slice(state.indexOf(" ")) ?? "",
      );
      const seats = ranks.rows.map((row, seat) => {
        const rank = row.rank ?? 3;
        return { rank, how: howOf(rank, last.seats?.[seat], last.checkpoint?.resigned.includes(seat) ?? false) };
      });
      const result = JSON.stringify({
        rated: parsed<{ rated: boolean }>(header).rated ?? false,
        seats,
        voidedBy: null,
      });
      await sql`update matches set result = ${result} where id = ${id}`.execute(db);
      after = id;
    }
  }
}

async function moveChallenges(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ id: string; header: string; status: string; created_at: number }>`select id, header,
    status, created_at from old_challenges join matches on id = match_id`.execute(db);
  for (const { id, header, status, created_at } of rows) {
    const { game = "", clock = { kind: "none" }, rated = false } = parsed<Record<string, unknown>>(header);
    const [terms, now] = [JSON.stringify({ game, clock, rated }), status === "open" ? "open" : "accepted"];
    await sql`insert into challenges select match_id, seat, player_id, from_id, ${sql.lit(now)}, cast(${terms} as text),
      ${sql.lit(created_at + WEEK_MS)} from old_challenges where match_id = ${id}`.execute(db);
  }
  await sql`insert into outbox (id, kind, data, due_at, tries) select 'challenge ' || match_id, 'challenge',
    '{"match":"' || match_id || '"}', 0, 0 from challenges`.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of TABLES) await sql.raw(statement).execute(db);
  await storeResults(db);
  await moveChallenges(db);
  await sql`drop table old_challenges`.execute(db);
  await sql`alter table seats drop column rank`.execute(db);
}
