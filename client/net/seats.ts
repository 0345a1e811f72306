import type { Seat } from "../../shared/core/play.ts";
import { site } from "../app/site.ts";
import { holdSeat, recall, remember } from "../app/storage.ts";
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
  const anonymous = friend && site.peek().access === "open";
  const { token } = await (anonymous ? anonymousServer() : server())
    .match(id)
    .ask("sit", { seat, name, nonce, invitation: invitation ?? recall(id).invitation });
  if (!anonymous) holdSeat(id, seat, token);
  remember(id, (memory) => {
    if (anonymous) Object.assign(memory, { tokens: { ...memory.tokens, [seat]: token }, shared: true });
    if (nonce) memory.nonces[seat] = nonce;
  });
}
