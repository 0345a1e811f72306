import { z } from "zod";
import type { Preset } from "../../engine/game.ts";

const offOr = (min: number, max: number): z.ZodType<"off" | number> =>
  z.union([z.literal("off"), z.int().min(min).max(max)], `must be "off", or from ${min} to ${max}`);

/** COL-98. `timeLimit` is in minutes, and `timer` in seconds. */
export const optionsSchema = z.strictObject({
  quota: z.int().min(1).max(2).default(2),
  length: z.enum(["race", "full"]).default("race"),
  rounds: offOr(10, 100).default(27),
  timeLimit: offOr(30, 240).default("off"),
  tunnelVariant: z.boolean().default(false),
  noDoOrDie: z.boolean().default(false),
  timer: offOr(30, 600).default("off"),
});
export type Options = Omit<z.infer<typeof optionsSchema>, "noDoOrDie"> & { noDoOrDie?: boolean };

/** For rules that always have a cap on rounds, and Do or Die. */
export const cappedOptions = optionsSchema
  .omit({ noDoOrDie: true })
  .extend({ rounds: z.int().min(20).max(100).default(50) });

export const PRESETS: readonly Preset<Options>[] = [
  { id: "standard", options: {}, minutes: 75 },
  { id: "short", options: { quota: 1, rounds: 17, noDoOrDie: true }, minutes: 40 },
  { id: "rulebook", options: { rounds: "off", timeLimit: 150 }, minutes: 120 },
];
