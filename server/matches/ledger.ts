import { nth } from "../../shared/core/lists.ts";
import type { Path } from "../../shared/core/offers.ts";
import type { Seat, Viewer } from "../../shared/core/play.ts";
import type { Channel, Remedy, SeatKind, Settings, Status } from "../../shared/protocol/protocol.ts";
import type { Checkpoint } from "../engine/run.ts";

// Header, Ledger and Change are stored as JSON. A later version must go on reading them as they are written here.

/** What is fixed when a match is made. */
export interface Header extends Settings {
  id: string;
  game: string;
  rulesVersion: number;
  seats: SeatKind[];
  seed: string;
  /** The bots' randomness, which has nothing to do with the dice. */
  botSeed: string;
  hostHash: string;
  createdAt: number;
}

/** A seat and whoever sits in it. */
export interface Chair {
  kind: SeatKind;
  name: string | null;
  tokenHash: string | null;
  nonce: string;
  /** The entry with which the holder sat down. Private chat from before it is not theirs. */
  since: number;
  privateChats: number;
  chats: number;
  /** Ran out of time or left, and has not been seen to act since. */
  lapsed: boolean;
  standIn: boolean;
  /** Set while the seat waits for a newcomer. */
  invitation: { code: string; knownTo: Seat[] } | null;
  votes: { voter: Seat; remedy: Remedy }[];
}

/** Play has waited for a seat since this time, in this window. Once its clock has run out, a bot has it `covered`. */
export interface Wait {
  window: number;
  since: number;
  covered: boolean;
}

/** A match after some number of entries. It is never changed in place. */
export interface Ledger {
  readonly n: number;
  readonly status: Status;
  readonly chairs: readonly Chair[];
  /** The number of each viewer's latest event: the seats, then the spectators. */
  readonly seqs: readonly number[];
  readonly waits: readonly (Wait | null)[];
  readonly startedAt: number | null;
  readonly timeUp: boolean;
  /** Spectators' chat, kept from the players until the end. */
  readonly gallery: readonly { name: string; text: string }[];
  readonly galleryChats: number;
  readonly rematch: string | null;
  readonly checkpoint: Checkpoint | null;
}

/** One entry of the log. Whatever is random or depends on presence is decided before, and written here. */
export type Change =
  | { type: "create" }
  /** A process takes the match over. It changes nothing but the number of the next entry. */
  | { type: "claim" }
  | { type: "sit"; seat: Seat; name: string; nonce: string; tokenHash: string }
  | { type: "unseat"; seat: Seat }
  | { type: "arrange"; seat: Seat; kind: SeatKind }
  | { type: "input"; seat: Seat | null; action: Path; byServer?: true }
  | { type: "chat"; seat: Viewer; name: string; channel: Channel; text: string }
  | { type: "runOut" | "leave" | "return"; seat: Seat }
  | { type: "vote"; seat: Seat; about: Seat; remedy: Remedy; carried: boolean; code: string }
  | { type: "rematch"; seat: Seat; id: string };

const BOT_NAMES = ["Raven", "Badger", "Marten", "Heron", "Lynx", "Ibex"];

export function emptyChair(kind: SeatKind, seat: Seat): Chair {
  return {
    kind,
    name: kind === "human" ? null : nth(BOT_NAMES, seat % BOT_NAMES.length),
    tokenHash: null,
    nonce: "",
    since: 0,
    privateChats: 0,
    chats: 0,
    lapsed: false,
    standIn: false,
    invitation: null,
    votes: [],
  };
}

export function emptyLedger({ seats }: Header): Ledger {
  return {
    n: 0,
    status: "open",
    chairs: seats.map(emptyChair),
    seqs: [...seats.map(() => 0), 0],
    waits: seats.map(() => null),
    startedAt: null,
    timeUp: false,
    gallery: [],
    galleryChats: 0,
    rematch: null,
    checkpoint: null,
  };
}

export function seqOf(ledger: Ledger, viewer: Viewer): number {
  return nth(ledger.seqs, viewer ?? ledger.chairs.length);
}

export function withChair(ledger: Ledger, seat: Seat, changes: Partial<Chair>): Ledger {
  return { ...ledger, chairs: ledger.chairs.with(seat, { ...nth(ledger.chairs, seat), ...changes }) };
}
