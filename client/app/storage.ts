import { signal } from "@preact/signals";
import type { Seat } from "../../shared/core/play.ts";
import type { Mark, MarkChannel } from "../../shared/protocol/planning.ts";
import type { TimeControl } from "../../shared/protocol/protocol.ts";
import { playerName } from "./site.ts";
import { keepInTab, keptInTab } from "./tab.ts";

// What this browser remembers. Where storage is refused, it lasts as long as the tab.
// It stores no key of a signed-in player's: their cookie opens their seats, and the server says which those are.

export interface Preferences {
  name: string;
  language: string | null;
  sound: boolean;
  notify: boolean;
  textView: boolean;
  /** The games' own, by name. */
  switches: Record<string, boolean>;
  /** Whether a player was signed in here when the server last said, so that the end of their session is noticed. */
  signedIn: boolean;
  /** For a guest with no cookie, by game: a search for opponents by days, which goes on while the page is closed. */
  seeks: Record<string, { id: string; seats: number; clock: TimeControl; rated: boolean } | undefined>;
}

export interface MatchMemory {
  /** By seat. There are several when people share this device. */
  tokens: Record<Seat, string>;
  /** Set when someone else at this device has had a seat, which must then not pass to whoever signs in. */
  shared?: boolean;
  nonces: Record<Seat, string>;
  hostToken?: string;
  /** What lets someone sit at a table for invited people. */
  invitation?: string;
  /** The seed's hash as first seen, and the dice seen live, by "viewer:seq". */
  seedHash?: string;
  rolls: Record<string, number[]>;
  /** In a guided match: the lessons that have been done. */
  learnt?: number[];
  /** Set once the note of its house rules has been closed. */
  knowsHouseRules?: boolean;
  /** By seat: the last event of its own latest action. */
  acted?: Record<Seat, number>;
  /** The last event that arrived while the page was in view. */
  seen?: { seat: Seat; seq: number };
  muted: string[];
  /** The secret by which this browser's messages as a spectator have one author. */
  sender?: string;
  /** What the server calls this spectator, and the commentator whom they follow. */
  author?: string;
  follows?: string | null;
  markChannel?: MarkChannel;
  /** A spectator's marks for themselves. */
  marks?: Mark[];
  visited: number;
}

const PREFERENCES = "postern.preferences";
const MATCH = "postern.match.";
const unsaved = new Map<string, string>();
/** By match: the seats that the server says the cookie holds. */
const heldByCookie = new Map<string, Set<Seat>>();

export const storageRefused = signal(false);

function load<T extends object>(key: string, defaults: T): T {
  try {
    return { ...defaults, ...(JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "{}") as object) };
  } catch {
    return defaults;
  }
}

function save(key: string, value: object): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
    storageRefused.value = true;
    keepInTab({ unsaved: [...unsaved] });
  }
}

export const preferences = signal<Preferences>({
  name: "",
  language: null,
  sound: true,
  notify: false,
  textView: false,
  switches: {},
  signedIn: false,
  seeks: {},
});

export function loadMemory(): void {
  for (const [key, value] of keptInTab().unsaved ?? []) unsaved.set(key, value);
  preferences.value = load(PREFERENCES, preferences.peek());
}

export function prefer(changes: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...changes };
  save(PREFERENCES, preferences.value);
}

/** Stands in for the token of a seat that this browser holds by its cookie alone. It is no secret, and opens nothing. */
export const cookieToken = (seat: Seat): string => `seat:${seat}`;

function stored(id: string): MatchMemory {
  const memory = load<MatchMemory>(MATCH + id, { tokens: {}, nonces: {}, rolls: {}, muted: [], visited: 0 });
  const tokens = Object.entries(memory.tokens).filter(([seat, token]) => token !== cookieToken(Number(seat)));
  return { ...memory, tokens: Object.fromEntries(tokens) };
}

export function recall(id: string): MatchMemory {
  const memory = stored(id);
  for (const seat of heldByCookie.get(id) ?? []) memory.tokens[seat] ??= cookieToken(seat);
  return memory;
}

/** Reads afresh before it writes, since another tab may have the same match open. */
export function remember(id: string, change: (memory: MatchMemory) => unknown): void {
  const memory = stored(id);
  change(memory);
  if (playerName() !== null) delete memory.hostToken;
  save(MATCH + id, { ...memory, visited: Date.now() });
}

export function holdByCookie(id: string, seat: Seat): void {
  heldByCookie.set(id, (heldByCookie.get(id) ?? new Set<Seat>()).add(seat));
  if (playerName() === null || !(seat in stored(id).tokens)) return;
  remember(id, (memory) => {
    Reflect.deleteProperty(memory.tokens, seat);
    memory.shared ||= Object.keys(memory.tokens).length > 0;
  });
}

/** For a seat that the visitor has just got. A guest keeps its token, which can move it to another device. */
export function holdSeat(id: string, seat: Seat, token: string | undefined): void {
  if (token === undefined || playerName() !== null) holdByCookie(id, seat);
  else remember(id, (memory) => (memory.tokens[seat] = token));
}

export function seatsHeld(id: string): Seat[] {
  return Object.keys(recall(id).tokens).map(Number);
}

/** Its nonce goes too, since the dice will take the next holder's. */
export function forgetSeat(id: string, seat: Seat): void {
  heldByCookie.get(id)?.delete(seat);
  if (!remembered().includes(id)) return;
  remember(id, ({ tokens, nonces }) => [tokens, nonces].forEach((each) => Reflect.deleteProperty(each, seat)));
}

export function forgetCookieSeats(): void {
  heldByCookie.clear();
}

function remembered(): string[] {
  let keys = [...unsaved.keys()];
  try {
    keys = [...new Set([...keys, ...Object.keys(localStorage)])];
  } catch {
    // There is only what this page has kept.
  }
  return keys.filter((key) => key.startsWith(MATCH)).map((key) => key.slice(MATCH.length));
}

/** Leaves only the matches in which a guest at this device has a seat. */
export function forgetPlayersMatches(): void {
  for (const id of remembered().filter((each) => Object.keys(stored(each).tokens).length === 0)) {
    unsaved.delete(MATCH + id);
    try {
      localStorage.removeItem(MATCH + id);
    } catch {
      keepInTab({ unsaved: [...unsaved] });
    }
  }
}

/** The matches for which this browser keeps a guest's token, latest first. */
export function matchesByToken(): (MatchMemory & { id: string })[] {
  const known = remembered()
    .map((id) => ({ id, ...stored(id) }))
    .filter(({ tokens, hostToken }) => hostToken ?? Object.keys(tokens).length > 0);
  return known.sort((a, b) => b.visited - a.visited);
}
