import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { CALLER_RATES, LIMITS, PLAYERS_SHARE, RATES } from "../../shared/protocol/limits.ts";
import type { BackgroundWork } from "./background-work.ts";
import type { Caller } from "./caller.ts";
import { Refusal } from "./errors.ts";

type Rate = keyof typeof RATES;
type CallerRate = keyof typeof CALLER_RATES;

const WHAT: Record<Rate | CallerRate, string> = {
  requestsPerAddress: "requests from your address",
  changesPerSeat: "actions",
  chatsPerSender: "chat messages",
  chatPerAddress: "characters of chat from your address",
  marksPerSender: "changes of marks",
  notesPerSeat: "changes of notes",
  hintsPerSeat: "hints",
  accountsPerAddress: "new players and guests from your address",
  mailsPerPlayer: "confirmation mails",
  mailsPerAddress: "confirmation mails from your address",
  acts: "such requests",
  matches: "new matches",
  hints: "hints",
  reviews: "reviews",
  balances: "checks of balance",
  replays: "replays",
  searches: "searches",
  puzzles: "tries at puzzles",
  reports: "reports",
  testNotices: "test notices",
};

interface Limit {
  points: number;
  seconds: number;
}

/** Counts in this process's memory, so a limit holds for each process. */
export class Rates {
  private readonly limiters = new Map<string, RateLimiterMemory>();
  private readonly thisSecond = new RateLimiterMemory({ points: LIMITS.promptRequests, duration: 1 });

  constructor(
    readonly enabled: boolean,
    private readonly background: BackgroundWork,
  ) {}

  /** Every request passes here. An address that sends a great many then waits for spare time, and holds up nobody. */
  async admit(address: string, bodyBytes: number = 0): Promise<void> {
    this.background.notePlay(address);
    if (!this.enabled) return;
    await this.spend("requestsPerAddress", address);
    await this.pace(address, 1 + Math.floor(bodyBytes / LIMITS.bytesPerPromptRequest));
  }

  /** Resolves when an address may have the work of so many requests done. */
  async pace(address: string, requests: number): Promise<void> {
    if (this.enabled) await this.thisSecond.consume(address, requests).catch(() => this.background.yield(address));
  }

  /** A large answer was the work of several requests, which the address's next ones wait for. */
  noteAnswer(address: string, bytes: number): void {
    const requests = Math.floor(bytes / LIMITS.bytesPerPromptRequest);
    if (this.enabled && requests > 0) void this.thisSecond.penalty(address, requests);
  }

  spend(rate: Rate, who: string, cost: number = 1): Promise<void> {
    return this.consume(rate, RATES[rate], WHAT[rate], who, cost);
  }

  /** A signed-in player is counted by player, so that a club behind one address is not held to one person's limit. */
  async spendFor(
    rate: CallerRate,
    { account, address }: Pick<Caller, "account" | "address">,
    cost: number = 1,
  ): Promise<void> {
    const [limit, fromAddress] = [CALLER_RATES[rate], `${WHAT[rate]} from your address`];
    if (!account?.name) return this.consume(rate, limit, fromAddress, address, cost);
    await this.consume(rate, limit, WHAT[rate], `player ${account.id}`, cost);
    await this.consume(
      `${rate} of players`,
      { ...limit, points: PLAYERS_SHARE * limit.points },
      fromAddress,
      address,
      cost,
    );
  }

  private async consume(
    name: string,
    { points, seconds }: Limit,
    what: string,
    who: string,
    cost: number,
  ): Promise<void> {
    if (!this.enabled) return;
    let limiter = this.limiters.get(name);
    if (!limiter) this.limiters.set(name, (limiter = new RateLimiterMemory({ points, duration: seconds })));
    try {
      await limiter.consume(who, cost);
    } catch (verdict) {
      if (!(verdict instanceof RateLimiterRes)) throw verdict;
      // What was refused does not count, or one large request would use up the room for small ones.
      await limiter.reward(who, cost);
      const retryAfter = Math.max(1, Math.ceil(verdict.msBeforeNext / 1000));
      const message = `Too many ${what}: the limit is ${points} in ${seconds} s. Try again in ${retryAfter} s.`;
      const phrase = { key: "refusal.tooOften", params: { minutes: Math.floor(retryAfter / 60) } };
      throw new Refusal("rate_limited", message, { retryAfter, phrase });
    }
  }
}
