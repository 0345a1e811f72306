import { nth } from "../../../shared/core/lists.ts";
import type { Seat, Viewer } from "../../../shared/core/play.ts";
import type { Caller, Principal } from "../../platform/caller.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Match } from "./match.ts";
import { isEmpty } from "./state.ts";

/** What a caller is to one match. The host sees what a spectator does. */
export type Visitor = Viewer | "host";

/** Someone who holds a seat, or once did, since entry `n`. */
export interface Holder {
  n: number;
  seat: Seat;
  name: string;
  /** A guest with a cookie has one too. */
  playerId: string | null;
  /** Whether `name` is a player's own. */
  player: boolean;
  /** The id of the session or personal token with which the holder's token ends. Null if it stands alone. */
  credential: string | null;
}

/** Whoever set a match up with a cookie or a personal token is a holder too: of its first entry, and of no seat. */
export const HOSTING = { n: 1, seat: -1 };

/** A match with all who have held its seats, oldest first. They are kept apart so that a name can change. */
export interface MatchWithHolders {
  readonly match: Match;
  readonly holders: readonly Holder[];
}

const BOT_NAMES = ["Raven", "Badger", "Marten", "Heron", "Lynx", "Ibex"];

export function botName(seat: Seat): string {
  return nth(BOT_NAMES, seat % BOT_NAMES.length);
}

export function holderOf({ match, holders }: MatchWithHolders, seat: Seat): Holder | undefined {
  const { holder } = match.seat(seat);
  return holders.findLast(({ n }) => n === holder);
}

export function hostOf({ holders }: MatchWithHolders): Holder | undefined {
  return holders.find(({ n }) => n === HOSTING.n);
}

/** Null while the seat is empty. */
export function nameAt(table: MatchWithHolders, seat: Seat): string | null {
  return isEmpty(table.match.seat(seat)) ? null : (holderOf(table, seat)?.name ?? botName(seat));
}

export function viewerOf(visitor: Visitor): Viewer {
  return visitor === "host" ? null : visitor;
}

/** A player with no seat here is a spectator. A token with none is refused. */
export function identify(table: MatchWithHolders, principal: Principal): Visitor {
  const { match } = table;
  if (principal.kind === "spectator") return null;
  if (principal.kind === "player") {
    if (principal.seat === "host") {
      if (hostOf(table)?.playerId === principal.id) return "host";
      throw new Refusal("unauthorized", "You are not this match's host.");
    }
    const held = match.seats.filter(
      (seat) => holderOf(table, seat)?.playerId === principal.id && !match.seat(seat).expelled,
    );
    if (principal.seat === undefined) return held[0] ?? null;
    if (!held.includes(principal.seat)) throw new Refusal("unauthorized", "That seat is not yours.");
    return principal.seat;
  }
  if (principal.tokenHash === match.header.hostHash) return "host";
  const seat = match.state.seats.findIndex(({ tokenHash }) => tokenHash === principal.tokenHash);
  if (seat < 0) throw new Refusal("unauthorized", "That token holds no seat in this match.");
  return seat;
}

/** The holder whose token the caller came with, if they came with a seat's or the host's. */
export function bearerOf(table: MatchWithHolders, principal: Principal): Holder | undefined {
  if (principal.kind !== "token") return undefined;
  if (principal.tokenHash === table.match.header.hostHash) return hostOf(table);
  const seat = table.match.state.seats.findIndex(({ tokenHash }) => tokenHash === principal.tokenHash);
  return seat < 0 ? undefined : holderOf(table, seat);
}

/** The credential that a seat's or the host's token ends with, if it has one. `identify` cannot tell that it has ended. */
export function credentialsOfToken(table: MatchWithHolders, principal: Principal): string[] {
  const credential = bearerOf(table, principal)?.credential;
  return credential ? [credential] : [];
}

/** All the credentials that a caller's place at a match rests on. */
export function credentialsOf(table: MatchWithHolders, { principal, account }: Caller): string[] {
  return [...credentialsOfToken(table, principal), ...(account ? [account.credential] : [])];
}

/** For a seat's number that came from outside. */
export function checkSeat({ header: { seats } }: Match, seat: Seat): void {
  if (seat >= seats.length)
    throw new Refusal("not_found", `There is no seat ${seat}: seats go from 0 to ${seats.length - 1}.`);
}
