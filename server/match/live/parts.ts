import type { Logger } from "pino";
import type { Thinker } from "../../bots/thinker.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Metrics } from "../../platform/metrics.ts";
import type { BackgroundWork } from "../../platform/background-work.ts";
import type { Message, Store } from "../../store/store.ts";
import type { Outages } from "../../store/uptime.ts";
import type { Match } from "../model/match.ts";
import type { Holder } from "../model/people.ts";
import type { Change } from "../model/state.ts";

export interface LiveParts {
  store: Store;
  clock: Clock;
  outages: Outages;
  thinker: Thinker;
  background: BackgroundWork;
  metrics: Metrics;
  log: Logger;
}

/** A change, with what is stored beside its entry. */
export interface Proposal {
  change: Change;
  /** Makes a repeat do nothing: see `hasDone`. */
  once?: string;
  holder?: Omit<Holder, "n">;
  message?: Omit<Message, "match_id" | "n">;
}

/** What a live match's bots and deadlines use of it. `LiveMatch` explains each member. */
export interface MatchQueue {
  readonly id: string;
  readonly match: Match;
  readonly log: Logger;
  readonly closed: boolean;
  read<T>(job: () => T | Promise<T>): Promise<T>;
  change<T>(job: () => T | Promise<T>): Promise<T>;
  heedOutages(): Promise<void>;
  commit(proposal: Proposal): Promise<void>;
  close(): void;
}
