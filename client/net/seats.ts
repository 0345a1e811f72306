import type { Seat } from "../../shared/core/play.ts";
import { site } from "../app/site.ts";
import { recall, remember } from "../app/storage.ts";
import { ensureCookie } from "./account.ts";
import { anonymousServer, randomId, server } from "./api.ts";

/**
 * Adds this browser's own nonce to the dice, and keeps it for checking them. A `friend` shares the device, and is not
 * taken for its visitor, unless only members may sit at all.
 */
export async function takeSeat(
  id: string,
  seat: Seat,
  name: string,
  { invitation, friend }: { invitation?: string; friend?: boolean } = {},
): Promise<void> {
  await ensureCookie();
  const nonce = invitation ? undefined : randomId();
  const { token } = await (friend && site.peek().access === "open" ? anonymousServer() : server())
    .match(id)
    .ask("sit", { seat, name, nonce, invitation: invitation ?? recall(id).invitation });
  remember(id, (memory) => {
    memory.tokens[seat] = token;
    if (nonce) memory.nonces[seat] = nonce;
  });
}
