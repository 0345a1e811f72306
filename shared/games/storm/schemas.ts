import { z } from "zod";
import { choice, dice, event, flag, int, ints, keyIn, list } from "../fields.ts";
import { DEFEATS, ITEMS, RESULTS, TABLES, VICTORIES } from "./scenes.ts";

const square = int("A square's id.");
const scene = keyIn(TABLES, "A scene, with its table for the die.");
const item = choice(ITEMS, "An item.");
const chance = (meaning: string): z.ZodNumber => z.number().describe(meaning);

export const beat = choice(
  [
    ...keyIn(RESULTS, "").options,
    ...scene.options.filter((each) => each !== "combat").map((each) => `${each}.opens` as const),
    ...(["gatehouse", "servants", "hallway", "longWay", "keep"] as const).map((each) => `quiet.${each}` as const),
    "patrol.opens",
    "hiding.again",
    "passage.taken",
    "passage.declined",
    "key.used",
    "key.kept",
    "hammer.guard",
    "hammer.monster",
  ],
  "One line of the tale.",
);

export const table = z.object({
  at: int("The knight's square."),
  step: choice(
    ["march", "choose", "passage", ...scene.options],
    "To roll, pick a square, answer the cook, or a scene.",
  ),
  roll: int('The squares to move, in the step "choose".'),
  last: z
    .object({ scene, die: int("What was rolled.") })
    .nullable()
    .describe("The last roll on a table, until the knight moves on or meets something else."),
  items: list(item, "What the knight carries."),
  moves: int("Rolls to move so far."),
  tale: list(beat, "The story so far."),
  ending: z
    .enum([...VICTORIES, ...DEFEATS])
    .nullable()
    .describe("Set when the match is over."),
  startChance: chance("Of winning from Start with best play."),
  chance: chance("Of winning from here with best play."),
  odds: z
    .record(z.string(), z.number())
    .describe('That chance after each offered action, by its words joined with " ".'),
  blindChance: chance("Of winning from Start when every choice is made at random."),
  forfeited: chance("The chance that resigning gave up, which `ledger.regret` includes."),
  ledger: z
    .object({
      luck: chance("All that the dice have added and taken."),
      regret: chance("All that the choices have given away, against the best ones."),
      choices: int("The choices that could change the chance."),
      best: int("How many of them were best."),
    })
    .describe("The chance at Start, plus luck, less regret, is the chance now."),
});

export const secret = z.object({}).describe("Nothing is hidden.");

export const events = z.discriminatedUnion("type", [
  event("rolled", "The die was rolled.", {
    seat: z.literal(0).describe("The only seat."),
    dice,
    scene: scene.nullable().describe("The table that it is read on, or null for a roll to move."),
  }),
  event("walked", "The knight moved.", { route: ints("The squares of his way.") }),
  event("sent", "The knight was put on a square.", { to: square }),
  event("told", "The tale went on.", { beat, at: square }),
  event("found", "An item was found.", { item, spare: flag("Whether he had one already.") }),
]);

export const schemas = { table, secret, event: events };
