import type { Logger } from "pino";
import type { Seat } from "../../shared/core/play.ts";
import type { ApiError } from "../../shared/protocol/protocol.ts";
import type { Ask } from "../../shared/protocol/requests.ts";
import type { Thinker } from "../bots/thinker.ts";
import type { Library } from "../engine/library.ts";
import type { Store } from "../store/store.ts";
import type { Metrics } from "./metrics.ts";
import type { Rates } from "./rates.ts";
import { Refusal } from "./refusal.ts";

/** What every match in a process shares. */
export interface Services {
  library: Library;
  /** The ids of the games of which new matches can be made. */
  offered: readonly string[];
  store: Store;
  thinker: Thinker;
  rates: Rates;
  metrics: Metrics;
  log: Logger;
}

/** Who asks. A token is hashed at the door, and goes no further. */
export interface Caller {
  tokenHash: string | null;
  address: string;
  /** The `Idempotency-Key` header. */
  key?: string;
}

/** What a client needs to open a match's socket. */
export interface Admission {
  reservation: object;
  seat: Seat | null;
  /** The server's time, against which deadlines are read. */
  now: number;
}

/** Reaches a match in whichever process owns it, loading it if none does. */
export interface Gateway {
  ask(id: string, caller: Caller, ask: Ask): Promise<object>;
  admit(id: string, caller: Caller, hostHash: string | null): Promise<Admission>;
  wake(id: string): Promise<void>;
  /** Rejects while matches cannot be reached. */
  probe(): Promise<void>;
}

/** Turns the store's failure into a refusal that is safe to retry. */
export async function stored<T>({ log }: Pick<Services, "log">, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw storeFailure(log, error);
  }
}

export function storeFailure(log: Logger, error: unknown): Refusal {
  // A driver's error can quote the row that it was writing, so only its message is logged.
  log.error({ reason: (error as Error).message }, "the store failed");
  return new Refusal("unavailable", "The server cannot reach its store just now. Try again shortly.", {
    retryAfter: 1,
  });
}

/** What the caller is told of any error. */
export function errorBody(log: Logger, error: unknown): ApiError {
  if (error instanceof Refusal) return error.body;
  log.error({ err: error }, "a request failed");
  return { code: "internal", message: "The server failed, and nothing changed." };
}
