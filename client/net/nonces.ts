import type { Seat } from "../../shared/core/play.ts";
import { recall, remember } from "../app/storage.ts";
import { randomId, server } from "./api.ts";

const offered = new Set<string>();

/**
 * For a seat that a seek, a challenge or a tournament has given. The seed's hash is noted first, and then this
 * browser's own nonce goes into the dice, unless another device's has.
 */
export async function addNonce(id: string, seat: Seat): Promise<void> {
  const [key, { tokens, nonces }] = [`${id} ${seat}`, recall(id)];
  if (offered.has(key) || seat in nonces) return;
  offered.add(key);
  try {
    const match = server().match(id, tokens[seat]);
    const { seedHash } = await match.snapshot();
    remember(id, (memory) => (memory.seedHash ??= seedHash));
    const nonce = randomId();
    if ((await match.ask("nonce", { nonce })).taken) remember(id, (memory) => (memory.nonces[seat] = nonce));
  } catch {
    offered.delete(key);
  }
}
