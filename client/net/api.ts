import type { ApiError } from "../../shared/protocol/protocol.ts";
import { language, t } from "../app/language.ts";

const TIMEOUT_MS = 15_000;
const RETRIES = 2;

/** The server's refusal, or "unavailable" when it could not be reached. */
export class Refused extends Error {
  constructor(readonly error: ApiError) {
    super(error.message);
  }
}

/** The page's `<base>` is relative, and would move with each change of address unless it is fixed first. */
export const ROOT = new URL(".", document.baseURI);
document.querySelector("base")?.setAttribute("href", ROOT.href);

/** `crypto.randomUUID` is withheld on plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

interface CallOptions {
  body?: object;
  token?: string;
  retries?: number;
  timeoutMs?: number;
}

/** Calls a route below /api. A lost request is sent again under the same key, so it takes effect once. */
export async function call<T>(
  method: string,
  path: string,
  { body, token, retries = RETRIES, timeoutMs = TIMEOUT_MS }: CallOptions = {},
): Promise<T> {
  const headers: Record<string, string> =
    method === "GET" ? {} : { "Content-Type": "application/json", "Idempotency-Key": randomId() };
  if (token) headers.Authorization = `Bearer ${token}`;
  for (let attempt = 0; ; attempt++) {
    let error: ApiError = { code: "unavailable", message: t("error.unavailable") };
    try {
      const response = await fetch(new URL(`api/${path}`, ROOT), {
        method,
        headers,
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(timeoutMs),
      });
      const answer = (await response.json()) as T & { error?: ApiError };
      if (response.ok) return answer;
      error = answer.error ?? error;
    } catch {
      // Neither the server nor a proxy gave an answer that we can read.
    }
    if (error.code !== "unavailable" || attempt === retries) throw new Refused(error);
    await new Promise((resolve) => setTimeout(resolve, 700));
  }
}

/** The server's own words are English and more exact, so other languages get the kind of error. */
export function explain(error: unknown): string {
  if (!(error instanceof Refused)) return t("error.internal");
  return language === "en" ? error.message : t(`error.${error.error.code}`);
}
