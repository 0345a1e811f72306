import type { Generated } from "kysely";
import type { Delivery } from "../../shared/protocol/club/notices.ts";
import type { ChallengeStatus } from "../../shared/protocol/club/pairing.ts";
import type { How } from "../../shared/protocol/protocol.ts";

// What outlasts a match. A flag is 0 or 1, and a time is in milliseconds, except in the tables that better-auth keeps.
// A `credential` is the id of the session or personal token that made a key, and with which the key ends.

/** A player, or a guest with a cookie, whose `name` is empty and who has no `username`. */
export interface PlayerRow {
  id: string;
  name: string;
  /** The name with its case and Unicode form folded, which is what must be unique. */
  username: string | null;
  /** A placeholder, since better-auth wants one. */
  email: string;
  emailVerified: unknown;
  createdAt: string | Date;
  updatedAt: string | Date;
  admin: Generated<number>;
  muted: Generated<number>;
  banned: Generated<number>;
}

interface AuthRow {
  id: string;
  userId: string;
  createdAt: string | Date;
}

/** How a session last showed that it is the player's own. */
export type Proof = "password" | "passkey" | "hostLink";

export interface SessionRow extends AuthRow {
  token: string;
  userAgent: string | null;
  expiresAt: string | Date;
  updatedAt: string | Date;
  proved_by: Proof | null;
  proved_at: number | null;
}

/** A secret that we gave out, by its hash: a personal `token`, a sign-in `link`, an `invitation`, or an `admin`'s. */
export interface SecretRow {
  id: string;
  hash: string;
  kind: "token" | "link" | "invitation" | "admin";
  player_id: string | null;
  label: string;
  uses_left: number;
  created_at: number;
  expires_at: number | null;
  /** Null for a token, and for what the host's commands make. */
  credential: string | null;
}

export interface AddressRow {
  /** Random. It is also the code in an email's links. */
  id: string;
  player_id: string;
  kind: "push" | "email" | "webhook";
  address: string;
  /** A push subscription's, as JSON. */
  keys: string | null;
  confirmed: number;
  language: string;
  /** Where the site was reached from when the address was given. Links lead there if PUBLIC_URL is not set. */
  site: string;
  /** Null for the player's own email and webhook, and for a push subscription that is older than migration 005. */
  credential: string | null;
  /** What came of the last notice to it, and when. */
  last_result: Delivery | null;
  last_at: number | null;
  /** Notices in a row that were given up. */
  failures: number;
}

/** How one seat of a finished match did. It outlives the match. `n` orders the rated ones. */
export interface ResultRow {
  match_id: string;
  seat: number;
  player_id: string;
  game: string;
  /** "allies" or "opposing" in a game with sides, and otherwise empty. */
  side: string;
  rank: number;
  /** Null in a row that is older than migration 006, whose rating change had no floor or ceiling. */
  how: How | null;
  ended_at: number;
  n: number | null;
  rating_before: number | null;
  rating_after: number | null;
}

export interface RatingRow {
  player_id: string;
  game: string;
  side: string;
  mu: number;
  sigma: number;
  matches: number;
}

export interface SeekRow {
  /** The hash of the seek's secret id. */
  id: string;
  /** The game, size, clock and whether it is rated, as JSON. Only equal wishes are paired. */
  wish: string;
  player_id: string | null;
  /** A guest's. */
  name: string | null;
  token_hash: string;
  rating: number;
  created_at: number;
  expires_at: number;
  match_id: string | null;
  seat: number | null;
  credential: string | null;
  /** Whether the search goes on after its credential has ended, as a player's own by days does. Its id never does. */
  lasting: number;
  adds_nonce: number;
  /** The player's id, or for anyone else a hash of their address. */
  source: string;
}

export interface ChallengeRow {
  match_id: string;
  /** The seat that is kept for `player_id`. */
  seat: number;
  player_id: string;
  from_id: string;
  status: ChallengeStatus;
  /** Its game, clock and whether it is rated, as JSON. */
  terms: string;
  expires_at: number;
}

export interface HolidayRow {
  player_id: string;
  began_at: number;
  ends_at: number;
}

export interface SetupRow {
  id: string;
  player_id: string;
  game: string;
  name: string;
  /** Its number of seats, options and clock, as JSON. */
  terms: string;
  saved_at: number;
}

/** One answer to "Is it fair?". The texts are JSON. `work` is what is done so far, until there is a `summary`. */
export interface BalanceRow {
  /** A hash of `terms`: the game, its rules version, the number of seats and the options. */
  id: string;
  terms: string;
  asked_at: number;
  played: number;
  work: string | null;
  summary: string | null;
}

export interface TournamentRow {
  id: string;
  organiser_id: string;
  /** What it was made with, as JSON. */
  settings: string;
  status: "open" | "playing" | "finished";
  created_at: number;
  /** The last round that has been paired, and how many there are to be. */
  round: number;
  rounds: number | null;
  /** Counts its changes. Raising it also locks the tournament for a transaction. */
  version: number;
  /** Set beside the status "finished". */
  cancelled: number;
  /** For one that could not start on time: the others have until then to check in. */
  gather_until: number | null;
  /** A knockout's draw, as JSON, once it has been made. */
  bracket: string | null;
}

export interface EntrantRow {
  tournament_id: string;
  player_id: string;
  joined_at: number;
  checked_in: number;
  withdrawn: number;
  /** Set beside `withdrawn`, by the organiser. They cannot join again. */
  removed: number;
  adds_nonce: number;
}

/** One player's place in one round. A bye has no match. */
export interface PairingRow {
  tournament_id: string;
  round: number;
  player_id: string;
  match_id: string | null;
  table_number: number;
  seat: number;
  /** Whether the match has been stored. */
  made: number;
  /** As in the match's result, unless it is `corrected`. Rank 3 never gets a point. */
  rank: number | null;
  /** Whether the player did not play the match to its end. A correction leaves it. */
  forfeited: number;
  corrected: number;
}

/** The texts are JSON. `work` is what is done so far, until there is a `review`. `luck` is by seat. */
export interface ReviewRow {
  match_id: string;
  progress: number;
  work: string | null;
  review: string | null;
  luck: string | null;
}

/** Someone's first try at a day's deal. The last three columns are 0 until it has ended. */
export interface DailyTryRow {
  match_id: string;
  game: string;
  day: string;
  /** Null for a guest with no cookie. */
  player_id: string | null;
  /** A guest's. A player's is looked up. */
  name: string;
  began_at: number;
  ended_at: number | null;
  won: number;
  rounds: number;
  /** Whether it was played to its end: neither resigned nor ended by an admin. */
  played_out: number;
}

/** Someone's first try at a puzzle. Their puzzle rating follows from these rows. */
export interface PuzzleResultRow {
  player_id: string;
  puzzle: string;
  game: string;
  /** The puzzle's. */
  rating: number;
  match_id: string;
  outcome: "solved" | "helped" | "failed" | null;
  ended_at: number | null;
  /** Whether any of their tries has solved it. */
  solved: number;
}

export interface ClubTables {
  reviews: ReviewRow;
  players: PlayerRow;
  sessions: SessionRow;
  accounts: AuthRow & { accountId: string; providerId: string; password: string | null; updatedAt: string | Date };
  passkeys: AuthRow & { name: string | null };
  verifications: { id: string };
  secrets: SecretRow;
  /** Single values: the keys made at the first start, the announcement, and the count of rated matches. */
  site: { name: string; value: string };
  /** Counts of tries at a password, and of mails to one recipient, by a hash of who tried what. */
  attempts: { id: string; count: number; expires_at: number };
  addresses: AddressRow;
  /** What has been told of a match, so that it is told once. `at` names the turn. */
  told: { match_id: string; subject: string; at: number };
  blocks: { player_id: string; blocked_id: string };
  reports: {
    id: string;
    at: number;
    player_id: string | null;
    about_id: string | null;
    about_erased: Generated<number>;
    match_id: string | null;
    message_id: string | null;
    reason: string;
    /** Who sent it, as a seek's `source`. */
    source: string;
  };
  admin_log: {
    id: string;
    at: number;
    admin_id: string | null;
    act: string;
    player_id: string | null;
    match_id: string | null;
  };
  results: ResultRow;
  ratings: RatingRow;
  seeks: SeekRow;
  challenges: ChallengeRow;
  holidays: HolidayRow;
  setups: SetupRow;
  balances: BalanceRow;
  /** `deal` is JSON, with the secret seed. */
  deals: { game: string; day: string; deal: string };
  daily_tries: DailyTryRow;
  puzzle_results: PuzzleResultRow;
  tournaments: TournamentRow;
  entrants: EntrantRow;
  pairings: PairingRow;
  announcements: { id: string; tournament_id: string; at: number; text: string };
}
