import { z } from "zod";
import { count, following, word } from "../fields.ts";
import type { Operation } from "../operation.ts";

const byReason = z.record(z.string(), count);

const summary = z.object({
  matches: count,
  unfinished: count.describe("The matches that were stopped because they went on too long"),
  wins: z.array(count).describe("By seat"),
  winRates: z.array(z.object({ value: z.number(), low: z.number(), high: z.number() })).describe("With 95% intervals"),
  medianRounds: z.number().nullable(),
  p90Rounds: z.number().nullable(),
  endings: byReason,
  lastRound: byReason.describe("The endings that came in the last round that the options allow"),
});
export type BalanceSummary = z.output<typeof summary>;

const balance = z.object({
  id: z.string().describe("The same for everyone who asks about this game, number of seats and options"),
  played: count.describe("How many of the matches are over"),
  matches: count,
  summary: summary.nullable().describe("Null until they all are"),
  version: z.string().optional().describe("For `after`. It is left out once nothing more will change"),
});
export type BalanceCheck = z.output<typeof balance>;

/** "Is it fair?": how matches between `normal` bots go under some options. */
export const BALANCES = {
  checkBalance: {
    method: "post",
    path: "/balances",
    spends: "acts",
    summary: "Have bots play 100 matches of these options, unless they have done so already",
    who: "anyone",
    takes: z.object({ game: word, seats: count.max(100), options: z.unknown().optional() }),
    gives: balance,
  },
  balance: {
    method: "get",
    path: "/balances/:balance",
    summary: "How far those matches have got, and what came of them",
    takes: following.extend({ balance: word }),
    waitsWith: "after",
    gives: balance,
  },
} satisfies Record<string, Operation>;
