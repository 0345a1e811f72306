import type { Param } from "../../shared/core/phrase.ts";
import { translator } from "../../shared/core/translate.ts";
import en from "../../shared/protocol/messages/en.json" with { type: "json" };
import type { ErrorCode } from "../../shared/protocol/protocol.ts";
import { Refusal } from "./errors.ts";

type Reason = keyof typeof en extends `refusal.${infer Rest}` ? Rest : never;
export type { Reason };

const english = translator("en", [en]);

/** A refusal that a person may meet. Its message is the English of its phrase, which a page says in its own language. */
export function refuse(code: ErrorCode, reason: Reason, params?: Record<string, Param>): Refusal {
  const phrase = { key: `refusal.${reason}`, params };
  return new Refusal(code, english(phrase), { phrase });
}

/** As `refuse`, for one field of a request. The message names the field for programs, and the phrase does not. */
export function refuseField(
  field: string,
  reason: Reason,
  params?: Record<string, Param>,
  code: ErrorCode = "malformed",
): Refusal {
  const { message, phrase } = refuse(code, reason, params).body;
  return new Refusal(code, `${field}: ${message}`, { phrase });
}

export function refuseForNow(reason: Reason, retryAfter: number, params?: Record<string, Param>): Refusal {
  const { message, phrase } = refuse("rate_limited", reason, params).body;
  return new Refusal("rate_limited", message, { phrase, retryAfter });
}
