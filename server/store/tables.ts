import type { ClubTables } from "./club-tables.ts";

// The columns `header`, `outcome`, `result`, `seen`, `last`, `change`, `events`, `state` and `data` hold JSON that the store does not read.

/** The `visibility` of a try at a puzzle. It is found by its id alone, and is not even on its own player's list. */
export const HIDDEN = "hidden";

export interface MatchRow {
  id: string;
  game: string;
  visibility: string;
  /** Fixed at creation. */
  header: string;
  created_at: number;
  status: string;
  outcome: string;
  /** Made once, when the match ends. */
  result: string | null;
  /** When each seat and the host were last in touch, as of the last time that the match left memory. */
  seen: string | null;
  /** When the match must next be in memory: for a deadline, or at once for a bot. */
  wake_at: number | null;
  finished_at: number | null;
  /** Set to 1 when the match would not open. It keeps the match out of the lobby, and changes nothing else. */
  damaged: number;
}

/** The log never changes, so it holds no names and no chat. Its key, (match_id, n), is the fence between processes. */
export interface EntryRow {
  match_id: string;
  n: number;
  time: number;
  /** The hashed id that makes a repeat of this change do nothing. */
  once: string | null;
  change: string;
  events: string;
  /** Counts up to this entry, between commas: each seat's events, the spectators', and the Allies' messages. */
  heard: string;
}

/** The latest snapshot: the match as it stood after entry `n`. */
export interface SnapshotRow {
  match_id: string;
  n: number;
  state: string;
}

export interface SeatRow {
  match_id: string;
  seat: number;
  kind: string;
  /** The `n` of the seat's present holder. Null for a bot's seat, and an empty one. */
  holder: number | null;
  newcomers: number;
  due: number;
  deadline: number | null;
  /** Whether its holder has no play left, although the match may go on. */
  gone: number;
  /** What the seat was last seen to do. */
  last: string | null;
  /** The messages that its holder has not read. */
  unread: number;
  finished_by: string | null;
}

/** Someone who holds a seat, or once did. They sat down with entry `n`. The host, if known, has entry 1 and seat -1. */
export interface HolderRow {
  match_id: string;
  n: number;
  seat: number;
  /** A guest's. A player's is looked up. */
  name: string;
  player_id: string | null;
  /** The session or personal token with which the holder's token ends. Null for a guest with no cookie. */
  credential: string | null;
  /** The match's `finished_at`, so that a player's latest matches are found by an index. */
  ended_at: number | null;
}

/** The message of entry `n`. It comes from a seat's `holder`, or from a spectator, who has a `name` and an `author`. */
export interface MessageRow {
  match_id: string;
  n: number;
  /** Random, since `n` would tell how much has happened in secret. */
  id: string;
  holder: number | null;
  name: string | null;
  author: string | null;
  player_id: string | null;
  text: string;
}

/** A holder's notepad. Its text is a JSON string, since PostgreSQL cannot store every character. */
export interface NoteRow {
  match_id: string;
  holder: number;
  text: string;
}

/** One person's marks in one channel, as JSON. Notes and marks are outside the log, so they change no count that a rival sees. */
export interface MarksRow {
  match_id: string;
  channel: string;
  author: string;
  /** Null for a spectator, who has a `player_id` and, as a guest, a `name`. */
  holder: number | null;
  /** The match's latest entry when they were drawn. */
  n: number;
  player_id: string | null;
  name: string | null;
  step: number | null;
  marks: string;
  at: number;
}

export interface JobRow {
  /** A job replaces an earlier one with its id. */
  id: string;
  kind: string;
  data: string;
  due_at: number;
  tries: number;
  /** Names the try that is under way. */
  claim: string | null;
  /** Its kind may limit how many jobs of one group, and of one subgroup, run at once. */
  group_id: string;
  subgroup_id: string;
}

export interface Tables extends ClubTables {
  matches: MatchRow;
  log: EntryRow;
  snapshots: SnapshotRow;
  seats: SeatRow;
  holders: HolderRow;
  chat: MessageRow;
  notes: NoteRow;
  marks: MarksRow;
  outbox: JobRow;
  /** One row, rewritten to prove that the store takes writes. */
  probe: { id: number; time: number };
  /** Each server process's last sign of life, and when the next is due at the latest. */
  heartbeats: { id: string; at: number; next_by: number };
  /** When moves could not be taken. */
  outages: { id: string; began_at: number; ended_at: number };
  kysely_migration: { name: string };
}
