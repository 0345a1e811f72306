// A game's options, as their JSON Schema describes them.
import type { GameInfo, OptionSchema } from "../../shared/protocol/protocol.ts";
import type { GameEntry } from "../kit/game.ts";
import { optionInWords, wordsOf } from "../kit/loaded.tsx";

export type Options = Record<string, unknown>;

export function constantsOf(schema: OptionSchema): unknown[] {
  if (schema.anyOf) return schema.anyOf.flatMap(constantsOf);
  return schema.enum ?? ("const" in schema ? [schema.const] : schema.type === "null" ? [null] : []);
}

/** The part of the schema that allows a range of whole numbers, if any does. */
export function spanOf(schema: OptionSchema): OptionSchema | undefined {
  return [schema, ...(schema.anyOf ?? [])].find(({ minimum }) => minimum !== undefined);
}

export function defaultOptions({ options }: GameInfo): Options {
  return Object.fromEntries(Object.entries(options.properties ?? {}).map(([name, schema]) => [name, schema.default]));
}

/** A table's options for those who did not choose them. House rules, and what is switched off, are left out. */
export function optionsInWords(options: unknown, entry: GameEntry): string {
  return Object.entries(options as Options)
    .filter(([name, value]) => !(name in entry.houseRules) && value !== false && value !== null && value !== "off")
    .map(([name, value]) => optionInWords(wordsOf(entry), name, value))
    .join(" · ");
}
