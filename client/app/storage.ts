import { signal } from "@preact/signals";
import type { Seat } from "../../shared/core/play.ts";
import type { Clock } from "../../shared/protocol/protocol.ts";
import { keepInTab, keptInTab } from "./tab.ts";

// What this browser remembers. Where storage is refused, it lasts as long as the tab.

export interface Preferences {
  name: string;
  language: string | null;
  sound: boolean;
  notify: boolean;
  textView: boolean;
  /** The games' own, by name. */
  switches: Record<string, boolean>;
  /** By game: a search for opponents by days, which goes on while the page is closed. */
  seeks: Record<string, { id: string; seats: number; clock: Clock; rated: boolean } | undefined>;
}

export interface MatchMemory {
  /** By seat. There are several when people share this device. */
  tokens: Record<Seat, string>;
  nonces: Record<Seat, string>;
  hostToken?: string;
  /** What lets someone sit at a table for invited people. */
  invitation?: string;
  /** The seed's hash as first seen, and the dice seen live, by "viewer:seq". */
  seedHash?: string;
  rolls: Record<string, number[]>;
  /** In a guided match: the lessons that have been done. */
  learnt?: number[];
  /** By seat: the last event of its own latest action. */
  acted?: Record<Seat, number>;
  /** The last event that arrived while the page was in view. */
  seen?: { seat: Seat; seq: number };
  muted: string[];
  /** The secret by which this browser's messages as a spectator have one author. */
  sender?: string;
  visited: number;
}

const PREFERENCES = "postern.preferences";
const MATCH = "postern.match.";
const unsaved = new Map<string, string>();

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

export function recall(id: string): MatchMemory {
  return load<MatchMemory>(MATCH + id, { tokens: {}, nonces: {}, rolls: {}, muted: [], visited: 0 });
}

/** Reads afresh before it writes, since another tab may have the same match open. */
export function remember(id: string, change: (memory: MatchMemory) => unknown): void {
  const memory = recall(id);
  change(memory);
  save(MATCH + id, { ...memory, visited: Date.now() });
}

/** Stands in for the token of a seat that this browser holds by its cookie alone. It is no secret, and opens nothing. */
export const cookieToken = (seat: Seat): string => `seat:${seat}`;

export function holdByCookie(id: string, seat: Seat): void {
  if (!seatsHeld(id).includes(seat)) remember(id, (memory) => (memory.tokens[seat] = cookieToken(seat)));
}

export function seatsHeld(id: string): Seat[] {
  return Object.keys(recall(id).tokens).map(Number);
}

/** Its nonce goes too, since the dice will take the next holder's. */
export function forgetSeat(id: string, seat: Seat): void {
  remember(id, ({ tokens, nonces }) => [tokens, nonces].forEach((each) => Reflect.deleteProperty(each, seat)));
}

/** The matches that this browser plays in or hosts, latest first. */
export function ownMatches(): string[] {
  let keys = [...unsaved.keys()];
  try {
    keys = [...new Set([...keys, ...Object.keys(localStorage)])];
  } catch {
    // There is only what this page has kept.
  }
  const ids = keys.filter((key) => key.startsWith(MATCH)).map((key) => key.slice(MATCH.length));
  const known = ids
    .map((id) => ({ id, ...recall(id) }))
    .filter(({ tokens, hostToken }) => hostToken ?? Object.keys(tokens).length > 0);
  return known.sort((a, b) => b.visited - a.visited).map(({ id }) => id);
}
