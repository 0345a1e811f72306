import { z } from "zod";
import { GARRISONS, HOUSE_RULES, type HouseOptions } from "../../../shared/games/colditz/house-rules.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import type { Versioned } from "../../../shared/games/versions.ts";
import type { Preset } from "../../engine/game.ts";
import { houseOption, houseSwitch } from "../../engine/house-rules.ts";

const offOr = (min: number, max: number): z.ZodType<"off" | number> =>
  z.union([z.literal("off"), z.int().min(min).max(max)], `must be "off", or from ${min} to ${max}`);

/** COL-98. `timeLimit` is in minutes, and `timer` in seconds. */
const terms = z.strictObject({
  quota: z.int().min(1).max(2).default(2),
  length: z.enum(["race", "full"]).default("race"),
  rounds: offOr(8, 100).default(22),
  timeLimit: offOr(30, 240).default("off"),
  tunnelVariant: z.boolean().default(false),
  noDoOrDie: z.boolean().default(false),
  timer: offOr(30, 600).default("off"),
});

export type Options = Omit<z.infer<typeof terms>, "noDoOrDie"> & { noDoOrDie?: boolean } & Partial<HouseOptions>;

/** By rules version. */
export const OPTIONS: Readonly<Record<number, z.ZodType<Options>>> = {
  1: terms.omit({ noDoOrDie: true }).extend({ rounds: z.int().min(20).max(100).default(50) }),
  2: terms.extend({ rounds: offOr(10, 100).default(27) }),
  3: terms.extend({
    startWithKit: houseSwitch(HOUSE_RULES.startWithKit, "every team begins with an Escape Kit."),
    guards: houseOption(z.enum(GARRISONS), HOUSE_RULES.guards, "the German has about a third fewer guards, or more."),
    alliesTogether: houseSwitch(HOUSE_RULES.alliesTogether, "all the Allies win when one team meets the quota."),
    kitEach: houseSwitch(HOUSE_RULES.kitEach, "an escape uses up the team's Kit."),
    secretSwaps: houseSwitch(HOUSE_RULES.secretSwaps, "only the Allies are told of an even swap of Opportunity cards."),
  }),
};

export const PRESETS: readonly Preset<Options>[] = [
  { id: "standard", options: {}, minutes: 60 },
  { id: "short", options: { quota: 1, rounds: 9, noDoOrDie: true }, minutes: 25 },
  { id: "rulebook", options: { rounds: "off", timeLimit: 150 }, minutes: 120 },
];

/** COL-95: the cap on rounds, or null where it is off or a time limit replaces it. */
export function roundLimit(match: Versioned, { rounds, timeLimit }: Options): number | null {
  return rounds === "off" || (timeLimit !== "off" && rulings(match).optionalCap) ? null : rounds;
}
