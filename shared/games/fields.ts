// What every game's schemas.ts is written with. Each field has a line of meaning, which ends up in its JSON Schema.
import { z } from "zod";
import { DIRECTIONS } from "../core/compass.ts";

export const int = (meaning: string): z.ZodInt => z.int().describe(meaning);
export const ints = (meaning: string): z.ZodArray<z.ZodInt> => z.array(z.int()).describe(meaning);
export const intOrNull = (meaning: string): z.ZodNullable<z.ZodInt> => z.int().nullable().describe(meaning);
export const flag = (meaning: string): z.ZodBoolean => z.boolean().describe(meaning);
export const text = (meaning: string): z.ZodString => z.string().describe(meaning);

export const list = <Item extends z.ZodType>(item: Item, meaning: string): z.ZodArray<Item> =>
  z.array(item).describe(meaning);

type Names<Name extends string> = z.ZodEnum<{ [Each in Name]: Each }>;

export function choice<const Name extends string>(names: readonly Name[], meaning: string): Names<Name> {
  return z.enum(names).describe(meaning);
}

/** One of a table's keys, such as a card of a deck. */
export function keyIn<Name extends string>(table: Readonly<Record<Name, unknown>>, meaning: string): Names<Name> {
  return choice(Object.keys(table) as Name[], meaning);
}

/** One member of a game's union of events. */
export function event<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  meaning: string,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields> {
  return z.object({ type: z.literal(type).describe(meaning), ...fields });
}

export const seat = int("The seat that it concerns.");
export const active = int("The seat whose turn it is.");
export const round = int("The round, counted from 1.");
export const dice = ints("The dice that were thrown.");
export const direction = choice(DIRECTIONS, "A point of the compass.");
