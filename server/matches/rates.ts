import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { RATES } from "../../shared/protocol/limits.ts";
import { Refusal } from "./refusal.ts";

type Rate = keyof typeof RATES;

const WHAT: Record<Rate, string> = {
  requestsPerAddress: "requests from your address",
  matchesPerAddress: "new matches from your address",
  changesPerSeat: "actions",
  chatsPerSender: "chat messages",
  studiesPerAddress: "replays and hints",
};

/** Counts in this process's memory, so a limit holds for each process. */
export class Rates {
  private readonly limiters = new Map<Rate, RateLimiterMemory>();

  constructor(readonly enabled: boolean) {}

  async spend(rate: Rate, who: string): Promise<void> {
    if (!this.enabled) return;
    const { points, seconds } = RATES[rate];
    let limiter = this.limiters.get(rate);
    if (!limiter) this.limiters.set(rate, (limiter = new RateLimiterMemory({ points, duration: seconds })));
    try {
      await limiter.consume(who);
    } catch (verdict) {
      if (!(verdict instanceof RateLimiterRes)) throw verdict;
      const retryAfter = Math.max(1, Math.ceil(verdict.msBeforeNext / 1000));
      const message = `Too many ${WHAT[rate]}: the limit is ${points} in ${seconds} s. Try again in ${retryAfter} s.`;
      throw new Refusal("rate_limited", message, { retryAfter });
    }
  }
}
