import { z } from "zod";

/** The option for a house rule. Its rule's id and its meaning end up in the JSON Schema of the game's options. */
export function houseOption<Schema extends z.ZodType>(
  schema: Schema,
  { id, standard }: { id: string; standard: z.util.NoUndefined<z.output<Schema>> },
  meaning: string,
): z.ZodDefault<Schema> {
  return schema.default(standard).describe(`${id}: ${meaning}`);
}

export function houseSwitch(rule: { id: string; standard: boolean }, meaning: string): z.ZodDefault<z.ZodBoolean> {
  return houseOption(z.boolean(), rule, meaning);
}
