import type { Logger } from "pino";
import type { ApiError, ErrorCode } from "../../shared/protocol/protocol.ts";

/** A "no" whose message is fit for the caller. Any other error reaches them as "internal", without its text. */
export class Refusal extends Error {
  readonly body: ApiError;

  constructor(code: ErrorCode, message: string, more: Pick<ApiError, "phrase" | "retryAfter"> = {}) {
    super(message);
    this.body = { code, message, ...more };
  }
}

/** The request is safe to send again. */
export class Unavailable extends Refusal {
  constructor(message: string) {
    super("unavailable", message, { retryAfter: 1 });
  }
}

/** A call to the store failed. If it wrote, what it wrote may or may not have been saved. */
export class StoreFailure extends Unavailable {
  /** A driver's error can quote the row that it was writing, so only its message is kept. */
  readonly reason: string;

  constructor(cause: unknown) {
    super("The server cannot reach its store just now. Try again shortly.");
    const { message, code } = cause as NodeJS.ErrnoException;
    this.reason = message || String(code);
  }
}

/** Why a request's signal is aborted: its caller has the answer, or has gone. */
export const CALLER_GONE = new Unavailable("The caller has gone.");

/** Logs what a host should know of. A refusal is only the caller's business. */
export function report(log: Logger, error: unknown, what: string): void {
  if (error instanceof StoreFailure) log.error({ reason: error.reason }, "the store failed");
  else if (!(error instanceof Refusal)) log.error({ err: error }, what);
}

/** Reports an error, and returns what the caller is told of it. */
export function errorBody(log: Logger, error: unknown): ApiError {
  report(log, error, "a request failed");
  return error instanceof Refusal
    ? error.body
    : { code: "internal", message: "The server failed, and nothing changed." };
}
