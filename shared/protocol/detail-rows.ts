import type { Param } from "../core/phrase.ts";
import type { Detail } from "../core/play.ts";

/** A detail as a row. A page asks for dozens with each prompt, and their fields' names would be a fifth of the bytes. */
export type DetailRow = [key: string, params: Record<string, Param>, rest: Omit<Detail, "phrase">];

export function rowOf({ phrase: { key, params = {} }, ...rest }: Detail): DetailRow {
  return [key, params, rest];
}

export function detailIn([key, params, rest]: DetailRow): Detail {
  return { ...rest, phrase: { key, params } };
}
