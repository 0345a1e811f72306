// A set-up travels in the query of its link, so that the link needs nothing stored and outlives whoever made it.
import type { GameInfo, OptionSchema, TimeControl } from "../../../shared/protocol/protocol.ts";
import { CLOCKS } from "../clocks.tsx";
import { constantsOf, defaultOptions, spanOf, type Options } from "../options.ts";

/** What a group decides once: all but who sits where. */
export interface Terms {
  seats: number;
  options: Options;
  clock: TimeControl;
}

/** Terms from a link or from an earlier day. `whole` is false if some of them are not possible here, and were left out. */
export interface Reading extends Terms {
  whole: boolean;
}

/** The query's names that are no options. */
const OWN_NAMES = ["name", "seats", "clock"];

/** "live-60", or "bank-600-10". */
function clockWord(clock: TimeControl): string {
  return Object.values(clock).join("-");
}

export function standardTerms(game: GameInfo): Terms {
  const { min, max } = game.seats;
  return { seats: Math.max(min, Math.min(2, max)), options: defaultOptions(game), clock: { kind: "none" } };
}

function asQuery(values: Options): string {
  return String(new URLSearchParams(Object.entries(values).map(([name, value]) => [name, String(value)])));
}

/** A game's rules page, with these house rules named at its head. */
export function rulesPath(game: string, houseRules: Options): string {
  const query = asQuery(houseRules);
  return `g/${game}/rules${query && `?${query}`}`;
}

/** It names only the options that are not the standard ones. */
export function setupPath(game: GameInfo, name: string, { seats, options, clock }: Terms): string {
  const standard = defaultOptions(game);
  const changed = Object.entries(options).filter(([option, value]) => value !== standard[option]);
  const own = { ...(name && { name }), seats, ...(clock.kind !== "none" && { clock: clockWord(clock) }) };
  return `g/${game.id}?${asQuery({ ...own, ...Object.fromEntries(changed) })}`;
}

/** Undefined if the option cannot have this value. */
function valueIn(schema: OptionSchema, text: string): unknown {
  const constants = schema.type === "boolean" ? [false, true] : constantsOf(schema);
  const { minimum = Infinity, maximum = -Infinity } = spanOf(schema) ?? {};
  const number = /^-?\d+$/.test(text) ? Number(text) : NaN;
  return number >= minimum && number <= maximum
    ? number
    : constants.find((constant) => String(constant).toLowerCase() === text.toLowerCase());
}

/** A link may have been typed in other capitals, copied out of HTML with its `&amp;`, or followed by punctuation. */
function given(query: URLSearchParams, name: string): string | undefined {
  const entry = [...query].find(([key]) => key.toLowerCase().replace(/^(amp;)+/, "") === name.toLowerCase());
  return entry?.[1].replace(/\W+$/, "");
}

/** Whatever the query leaves out, or gives a value that is not possible, is as in the standard game. */
export function readTerms(game: GameInfo, query: URLSearchParams): Reading {
  const terms: Reading = { ...standardTerms(game), whole: true };
  for (const [name, schema] of Object.entries(game.options.properties ?? {})) {
    const value = valueIn(schema, given(query, name) ?? String(schema.default));
    if (value === undefined) terms.whole = false;
    else terms.options[name] = value;
  }
  const seats = valueIn(
    { minimum: game.seats.min, maximum: game.seats.max },
    given(query, "seats") ?? String(terms.seats),
  );
  const clock = CLOCKS.find((each) => clockWord(each) === (given(query, "clock")?.toLowerCase() ?? "none"));
  if (typeof seats === "number") terms.seats = seats;
  if (clock) terms.clock = clock;
  return { ...terms, whole: terms.whole && seats !== undefined && clock !== undefined };
}

/** A saved set-up may be older than the game's options. */
export function readSaved(game: GameInfo, { seats, options, clock }: Terms): Reading {
  return { ...readTerms(game, new URLSearchParams(asQuery({ ...options, seats }))), clock };
}

/** Whether an address has a set-up in it. Mail programs and chats add names of their own to a query. */
export function namesASetup(game: GameInfo, query: URLSearchParams): boolean {
  return [...OWN_NAMES, ...Object.keys(game.options.properties ?? {})].some((name) => given(query, name) !== undefined);
}
