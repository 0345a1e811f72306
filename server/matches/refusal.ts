import type { ZodType } from "zod";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { ApiError, ErrorCode } from "../../shared/protocol/protocol.ts";
import { ASKS, type Ask, type AskType } from "../../shared/protocol/requests.ts";

/** A "no" whose message is fit for the caller. Any other error reaches them as "internal", without its text. */
export class Refusal extends Error {
  readonly body: ApiError;

  constructor(code: ErrorCode, message: string, more: Pick<ApiError, "phrase" | "retryAfter"> = {}) {
    super(message);
    this.body = { code, message, ...more };
  }
}

export function refusalFrom({ code, message, ...more }: ApiError): Refusal {
  return new Refusal(code, message, more);
}

export const noSuchMatch = (): Refusal => new Refusal("not_found", "There is no such match.");

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1));
}

export function checkNesting(input: unknown): void {
  if (nestsDeeperThan(input, LIMITS.nesting)) {
    throw new Refusal("malformed", `The body nests more than ${LIMITS.nesting} levels deep.`);
  }
}

/** Parses outside input, or refuses it naming the first wrong field. */
export function parse<T>(schema: ZodType<T>, input: unknown, within: string[] = []): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const field = [...within, ...(issue?.path ?? [])].map(String).join(".") || "body";
  throw new Refusal("malformed", `${field}: ${issue?.message}`.slice(0, 400).toWellFormed());
}

export function parseAsk(type: unknown, body: unknown): Ask {
  if (typeof type !== "string" || !Object.hasOwn(ASKS, type)) {
    throw new Refusal("malformed", `type: must be one of ${Object.keys(ASKS).join(", ")}`);
  }
  return { ...parse<object>(ASKS[type as AskType], body), type } as Ask;
}
