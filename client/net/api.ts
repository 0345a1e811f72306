import { Postern, PosternError } from "../../shared/client.ts";
import type { ErrorCode } from "../../shared/protocol/protocol.ts";
import { root } from "../app/address.ts";
import { language, sayIfKnown, t } from "../app/language.ts";
import { doubts, site } from "../app/site.ts";
import { noteServerDate } from "../app/time.ts";

const TIMEOUT_MS = 15_000;

/** Refusals that no retry can mend. */
export const LOCKED_OUT: ErrorCode[] = ["unauthorized", "forbidden"];

/** The published client, which also notices the server's time, and a refusal that may mean that the session has ended. */
class PageClient extends Postern {
  override async request<T>(...request: Parameters<Postern["request"]>): Promise<T> {
    try {
      return await super.request<T>(...request);
    } catch (error) {
      if (site.peek().you && refusedAs(error, ...LOCKED_OUT)) doubts.value++;
      throw error;
    }
  }

  protected override async send(url: URL, request: RequestInit): Promise<Response> {
    const response = await super.send(url, request);
    noteServerDate(response.headers.get("Date"));
    return response;
  }
}

/** The published client, for one request. A lost one is sent again under the same key, so it takes effect once. */
export function server(retries: number = 2, timeoutMs: number = TIMEOUT_MS): Postern {
  return new PageClient(root(), { retries, signal: AbortSignal.timeout(timeoutMs) });
}

/** `crypto.randomUUID` is withheld on plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** As `server`, for someone at this device who is not its visitor. */
export function anonymousServer(retries: number = 2, timeoutMs: number = TIMEOUT_MS): Postern {
  return new Postern(root(), { retries, signal: AbortSignal.timeout(timeoutMs), credentials: "omit" });
}

const LONG_POLL_MS = 40_000;

/** For a request that waits for news, until `stop` is aborted. */
export function longPollClient(stop: AbortSignal): Postern {
  const either = new AbortController();
  const timer = setTimeout(() => either.abort(), LONG_POLL_MS);
  const end = (): void => {
    clearTimeout(timer);
    either.abort();
  };
  stop.addEventListener("abort", end, { signal: either.signal });
  return new PageClient(root(), { retries: 0, signal: either.signal });
}

export function refusedAs(error: unknown, ...codes: ErrorCode[]): boolean {
  return error instanceof PosternError && codes.includes(error.code);
}

/** A refusal in the reader's language. One with no phrase has English words that are more exact than its kind. */
export function explain(error: unknown): string {
  if (error instanceof PosternError) {
    const isOfAField = error.phrase?.key === "refusal.field" && language === "en";
    const said = error.phrase && !isOfAField ? sayIfKnown(error.phrase) : null;
    return said ?? (language === "en" ? error.message : t(`error.${error.code}`));
  }
  // `fetch` reports a lost connection as a TypeError, and a timeout as a DOMException.
  return t(error instanceof TypeError || error instanceof DOMException ? "error.unavailable" : "error.internal");
}
