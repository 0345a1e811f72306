import { nth } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Seat, Viewer } from "../../../shared/core/play.ts";
import type {
  Channel,
  DailyInfo,
  LastAct,
  MatchEvent,
  PuzzleInfo,
  Remedy,
  Result,
  SeatKind,
  Settings,
  Status,
} from "../../../shared/protocol/protocol.ts";
import type { Origin } from "../../../shared/protocol/record.ts";
import { ABANDON, RESIGN, type Checkpoint, type Input } from "../../engine/run.ts";

// All of these are stored as JSON. A later version must go on reading them as they are written here.
// A time is play time, which time.ts explains, unless its comment says that it is wall time.

/** Settings that older matches lack. */
type Later = "rated" | "invitedOnly" | "playersOnly" | "spectatorChat" | "broadcast";

/** What is fixed when a match is made. */
export interface Header extends Omit<Settings, Later>, Partial<Pick<Settings, Later>> {
  id: string;
  game: string;
  rulesVersion: number;
  seats: SeatKind[];
  seed: string;
  /** The bots' randomness, which has nothing to do with the dice. */
  botSeed: string;
  hostHash: string;
  origin?: Origin;
  createdAt: number;
  /** For a match whose players were seated for them: no clock runs before this time. */
  clocksFrom?: number;
  /** For such a match: the deal waits until this time at most for the nonces that were promised. */
  dealBy?: number;
  tournament?: string;
  /** Set if clocks run on through a holiday. */
  noHolidays?: true;
  daily?: DailyInfo;
  /** Its aim is in `origin`. */
  puzzle?: Omit<PuzzleInfo, "goal" | "gain">;
}

export type Forfeit = "timed-out" | "replaced";

export interface SeatState {
  kind: SeatKind;
  /** The number of the entry with which the holder sat down. Their name is stored under it. */
  holder: number | null;
  tokenHash: string | null;
  nonce: string;
  /** Set while the deal waits for the holder's nonce. */
  owesNonce?: true;
  newcomers: number;
  /** The Allies' messages from before the holder sat down. They are not among the holder's events. */
  skipped: number;
  chats: number;
  /** Ran out of time or left, and has not been seen to act since. */
  lapsed: boolean;
  standIn: boolean;
  /** Set while the seat waits for a newcomer. */
  invitation: { code: string; knownTo: Seat[] } | null;
  votes: { voter: Seat; remedy: Remedy }[];
  /** What has been taken from the seat's time bank, less what its turns have added. */
  spentMs?: number;
  /** Ranks last: was voted absent at the end or, in a rated match, has had a bot's help. */
  forfeited?: true;
  forfeitedBy?: Forfeit;
  /** Was away when the match began. The seat's clock does not start before this time. */
  calledUntil?: number;
  /** `until` is its end in wall time. */
  holiday?: { from: number; to: number; until: number };
  /** What rivals have given for the present or next turn, and all that they have given in the match. */
  giftMs?: number;
  givenMs?: number;
  wantsPause?: true;
  unread?: number;
  /** Its `at` is wall time. */
  last?: LastAct;
  /** Was seated by the club or called, and never made a move. */
  neverCame?: true;
  /** An admin has taken the seat from its holder. */
  expelled?: true;
  /** The holder's standing orders, which are secret, and when they last changed them or the seat last acted. */
  orders?: { given: string[]; since: number };
}

/** Play has waited for a seat since this time, in this window. Once its clock has run out, a bot has it `covered`. */
export interface Wait {
  window: number;
  since: number;
  covered: boolean;
  /** Set when a limit of the rules applies, and not the match's clock. */
  limited?: true;
  /** How long the wait stood still for holidays that the seat no longer lists. */
  heldMs?: number;
}

/** A match after `n` entries of its log. It is never changed in place. */
export interface MatchState {
  readonly n: number;
  readonly status: Status;
  readonly seats: readonly SeatState[];
  /** How many events each seat has had, and then the spectators. */
  readonly heard: readonly number[];
  readonly alliesChats: number;
  readonly waits: readonly (Wait | null)[];
  readonly startedAt: number | null;
  readonly timeUp: boolean;
  /** The entries of the spectators' latest messages, which are kept from the players until the end. */
  readonly gallery: readonly number[];
  readonly galleryChats: number;
  /** The holders whom the host has removed for good. */
  readonly barred?: readonly number[];
  /** In place of the header's, once the only person at the table has changed it. */
  readonly botPaceMs?: number;
  /** How long the clocks have stood still for everyone, up to `stillUntil`, which is wall time. */
  readonly stoodMs?: number;
  readonly stillUntil?: number;
  /** In wall time. */
  readonly pausedAt?: number;
  readonly voidedBy?: Result["voidedBy"];
  /** In a puzzle: set once its player has had a hint, or taken an action back. */
  readonly helped?: true;
  readonly rematch: string | null;
  readonly checkpoint: Checkpoint | null;
}

/** What an input by the server means for the result. */
interface InputMarks {
  neverCame?: true;
  /** Beside `neverCame`: the other seats that have not come either. They count so if this ends the match. */
  unseen?: Seat[];
  voidedBy?: "admin" | "organiser";
}

/** One entry of the log. Whatever is random or depends on attendance is decided before, and written here. */
export type Change =
  | { type: "create" }
  /** A process takes the match over. It changes nothing but the number of the next entry. */
  | { type: "claim" }
  /** `away` are the other seats whose holders are not there as the table fills. `holiday` is the end of the sitter's. */
  | { type: "sit"; seat: Seat; nonce: string; tokenHash: string; owesNonce?: true; away?: Seat[]; holiday?: number }
  | { type: "nonce"; seat: Seat; nonce: string }
  /** The deal waits for no more nonces. */
  | { type: "stopWaiting" }
  | { type: "unseat"; seat: Seat; forGood?: boolean }
  | { type: "arrange"; seat: Seat; kind: SeatKind }
  | ({ type: "input"; seat: Seat | null; action: Path; byServer?: true } & InputMarks)
  /** In a rated match. If it `resigns` the seat, no bot takes over. */
  | { type: "forfeit"; seat: Seat; how: Forfeit; resigns: boolean }
  /** From when until when, in wall time. */
  | { type: "outage"; spans: [number, number][] }
  /** With no seat, a pause has run out. */
  | { type: "pause"; seat: Seat | null; active: boolean }
  | { type: "giveTime"; seat: Seat; to: Seat; seconds: number }
  | { type: "holiday"; seat: Seat; until: number | null }
  | { type: "chat"; seat: Viewer; channel: Channel }
  | { type: "removeChat"; id: string; channel: Channel }
  | { type: "runOut" | "leave" | "return" | "expel" | "markRead"; seat: Seat }
  /** `alsoAbsent` are the others who lose with `about`, if the vote ends the match. */
  | { type: "vote"; seat: Seat; about: Seat; remedy: Remedy; carried: boolean; code: string; alsoAbsent?: Seat[] }
  | { type: "orders"; seat: Seat; given: string[] }
  | { type: "hinted" }
  | { type: "pace"; botPaceMs: number }
  | { type: "rematch"; seat: Seat; id: string };

/** A match's own events as they are stored. Names and texts are looked up when they are shown. */
export type StoredEvent =
  | Exclude<MatchEvent, { type: "chat" | "seated" | "left" }>
  | { type: "seated" | "left"; seat: Seat; holder: number | null }
  | { type: "chat"; channel: Channel; seat: Viewer; message: number };

export function emptySeat(kind: SeatKind): SeatState {
  return {
    kind,
    holder: null,
    tokenHash: null,
    nonce: "",
    newcomers: 0,
    skipped: 0,
    chats: 0,
    lapsed: false,
    standIn: false,
    invitation: null,
    votes: [],
  };
}

export function firstState({ seats }: Header): MatchState {
  return {
    n: 0,
    status: "open",
    seats: seats.map(emptySeat),
    heard: [...seats.map(() => 0), 0],
    alliesChats: 0,
    waits: seats.map(() => null),
    startedAt: null,
    timeUp: false,
    gallery: [],
    galleryChats: 0,
    rematch: null,
    checkpoint: null,
  };
}

export function isEmpty({ kind, holder }: SeatState): boolean {
  return kind === "human" && holder === null;
}

/** Once every seat is taken, the seats are fixed, even if the deal still waits for a nonce. */
export function isFull({ seats }: MatchState): boolean {
  return !seats.some(isEmpty);
}

export function awaitsNonces({ seats }: MatchState): boolean {
  return seats.some(({ owesNonce }) => owesNonce);
}

/** The number of a viewer's latest event. With `heard` and `alliesChats` of an earlier entry, the latest by then. */
export function seqOf(state: Pick<MatchState, "seats" | "heard" | "alliesChats">, viewer: Viewer): number {
  if (viewer === null) return nth(state.heard, state.seats.length);
  return nth(state.heard, viewer) - Math.min(state.alliesChats, nth(state.seats, viewer).skipped);
}

/** What a change asks of the game's rules, if anything. */
export function inputOf(change: Change): Input | null {
  if (change.type === "input") return { seat: change.seat, action: change.action };
  if (change.type === "forfeit") return change.resigns ? { seat: change.seat, action: [RESIGN] } : null;
  return change.type === "vote" && change.carried && change.remedy === "end" ? { seat: null, action: [ABANDON] } : null;
}
