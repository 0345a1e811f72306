/** Columns named `header`, `listing`, `change`, `events` and `ledger` hold JSON that only the matches layer reads. */
export interface MatchRow {
  id: string;
  game: string;
  visibility: string;
  /** Fixed at creation. */
  header: string;
  created_at: number;
  status: string;
  listing: string;
  /** When the match must next be in memory: for a deadline, or at once for a bot. */
  wake_at: number | null;
  finished_at: number | null;
  /** Set to 1 when the match would not open. It keeps the match out of the lobby, and changes nothing else. */
  damaged: number;
}

export type ListedRow = Omit<MatchRow, "header">;

/** The append-only log. Its primary key, (match_id, n), is the fence between processes. */
export interface EntryRow {
  match_id: string;
  n: number;
  time: number;
  /** The hashed id that makes a repeat of this change do nothing. */
  once: string | null;
  change: string;
  events: string;
}

/** The latest snapshot: the match as it stood after entry `n`. */
export interface SnapshotRow {
  match_id: string;
  n: number;
  ledger: string;
}

export interface Tables {
  matches: MatchRow;
  entries: EntryRow;
  snapshots: SnapshotRow;
  /** One row, rewritten to prove that the store takes writes. */
  probe: { id: number; time: number };
  kysely_migration: { name: string };
}
