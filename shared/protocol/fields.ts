import { z } from "zod";
import { BOT_LEVELS } from "../core/play.ts";
import { fits, tidy } from "../core/text.ts";
import { LIMITS } from "./limits.ts";

// The fields that several requests and answers share.

/** A user's text as one tidy line, of at most so many characters as a reader counts them. */
export function line(max: number): z.ZodString {
  return z
    .string()
    .overwrite(tidy)
    .min(1, "must not be empty")
    .refine((text) => fits(text, max), `must be at most ${max} characters`);
}

export const word = z.string().max(LIMITS.wordLength);
export const path = z.array(word).max(LIMITS.actionWords).readonly();
export const count = z.int().min(0);
export const seat = count;
/** A number that may travel in a path or a query, which hold only text. */
export function inText(schema: z.ZodNumber): z.ZodType<number, number> {
  return z.preprocess(
    (value: number) => (typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value),
    schema,
  );
}

export const seatInPath = inText(seat);
export const time = z.number().describe("In milliseconds since 1970");
export const name = line(LIMITS.nameGraphemes);
export const seatKind = z.enum(["human", ...BOT_LEVELS.map((level) => `bot:${level}` as const)]);
export const status = z.enum(["open", "playing", "finished"]);
export const visibility = z.enum(["public", "unlisted"]);
export const channel = z.enum(["table", "allies", "gallery"]);
export const remedy = z.enum(["bot", "newcomer", "end"]);
export const finishedBy = z.enum(["bot", "newcomer"]).describe("Who finished in place of the seat's first holder");
export const addsNonce = z
  .boolean()
  .optional()
  .describe("Set to have the deal wait for your `nonce`, which you send once you have seen the match's `seedHash`");
/** For a resource that can be followed: a request with `after` waits up to 25 s for another `version`. */
export const following = z.object({ after: word.optional().describe("Waits up to 25 s for another `version`") });
export const versioned = z.object({ version: z.string() });
export const nothing = z.object({});

/** The time that a human has for each turn, or in a `bank` for the whole match, with more for each turn. */
export const clock = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("none") }),
  z.object({ kind: z.literal("live"), seconds: z.int().min(1).max(7200) }),
  z.object({ kind: z.literal("days"), days: z.int().min(1).max(30) }),
  z.object({
    kind: z.literal("bank"),
    seconds: z
      .int()
      .min(1)
      .max(90 * 86_400),
    addSeconds: count.max(30 * 86_400),
  }),
]);

/** The pause before a bot acts, in milliseconds. */
export const botPace = count.max(60_000);

export const broadcast = z
  .object({ delaySeconds: z.int().min(5).max(3600) })
  .describe("Spectators see every hand as it stood so long ago. It cannot be switched on later");
