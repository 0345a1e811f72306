import type { ZodType } from "zod";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { Refusal } from "./errors.ts";

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1));
}

/** Parses outside input, or refuses it naming the first wrong field. */
export function parse<T>(schema: ZodType<T>, input: unknown, within: string[] = []): T {
  if (nestsDeeperThan(input, LIMITS.nesting))
    throw new Refusal("malformed", `The body nests more than ${LIMITS.nesting} levels deep.`);
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const field = [...within, ...(issue?.path ?? [])].map(String).join(".") || "body";
  const phrase = { key: "refusal.field", params: { field: field.slice(0, 40).toWellFormed() } };
  throw new Refusal("malformed", `${field}: ${issue?.message}`.slice(0, 400).toWellFormed(), { phrase });
}
