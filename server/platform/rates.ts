import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { LIMITS, RATES } from "../../shared/protocol/limits.ts";
import { Refusal } from "./errors.ts";
import type { BackgroundWork } from "./background-work.ts";

type Rate = keyof typeof RATES;

const WHAT: Record<Rate, string> = {
  requestsPerAddress: "requests from your address",
  matchesPerAddress: "new matches from your address",
  changesPerSeat: "actions",
  chatsPerSender: "chat messages",
  chatPerAddress: "characters of chat from your address",
  hintsPerSeat: "hints",
  hintsPerAddress: "hints from your address",
  accountsPerAddress: "new players and guests from your address",
  clubActsPerAddress: "such requests from your address",
  mailsPerPlayer: "confirmation mails",
  mailsPerAddress: "confirmation mails from your address",
  reviewsPerAddress: "reviews from your address",
  replaysPerAddress: "replays from your address",
};

/** Counts in this process's memory, so a limit holds for each process. */
export class Rates {
  private readonly limiters = new Map<Rate, RateLimiterMemory>();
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

  async spend(rate: Rate, who: string, cost: number = 1): Promise<void> {
    if (!this.enabled) return;
    const { points, seconds } = RATES[rate];
    let limiter = this.limiters.get(rate);
    if (!limiter) this.limiters.set(rate, (limiter = new RateLimiterMemory({ points, duration: seconds })));
    try {
      await limiter.consume(who, cost);
    } catch (verdict) {
      if (!(verdict instanceof RateLimiterRes)) throw verdict;
      const retryAfter = Math.max(1, Math.ceil(verdict.msBeforeNext / 1000));
      const message = `Too many ${WHAT[rate]}: the limit is ${points} in ${seconds} s. Try again in ${retryAfter} s.`;
      throw new Refusal("rate_limited", message, { retryAfter });
    }
  }
}
