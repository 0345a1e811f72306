import { createHash, randomBytes } from "node:crypto";
import { Refusal } from "./errors.ts";

const MIN_KEY_LENGTH = 16;

/** How a token, or the id of a change, is stored. */
export function hash(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url");
}

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString("hex");
}

/**
 * A new secret, in hex. With an idempotency key it follows from the key and the request, so that a retry can be given
 * the same one although only its hash was stored. The key is then as secret as the result.
 */
export function mint(key: string | undefined, ...request: unknown[]): string {
  if (key === undefined) return randomHex(32);
  if (key.length < MIN_KEY_LENGTH) {
    throw new Refusal("malformed", `Idempotency-Key: must be a random string of at least ${MIN_KEY_LENGTH} characters`);
  }
  return createHash("sha256")
    .update(JSON.stringify(["mint", key, request]))
    .digest("hex");
}

/** An idempotency key that gives the same secrets only to someone who also has `secret`. `mint` refuses a short one. */
export function bindKey(key: string, secret: string): string {
  return key.length < MIN_KEY_LENGTH ? key : hash("key", secret, key);
}
