import type { Seat } from "../../shared/core/play.ts";
import { recall, remember } from "../app/storage.ts";
import { ensureCookie } from "./account.ts";
import { randomId, server } from "./api.ts";

/** Adds this browser's own nonce to the dice, and keeps it for checking them. */
export async function takeSeat(id: string, seat: Seat, name: string, invitation?: string): Promise<void> {
  await ensureCookie();
  const nonce = invitation ? undefined : randomId();
  const { token } = await server()
    .match(id)
    .ask("sit", { seat, name, nonce, invitation: invitation ?? recall(id).invitation });
  remember(id, (memory) => {
    memory.tokens[seat] = token;
    if (nonce) memory.nonces[seat] = nonce;
  });
}
