import type { PlayerPolicy } from "../match/commands/context.ts";
import type { Caller } from "../platform/caller.ts";

/** Who a seek, a report or a review comes from, for sharing out fairly. Anyone can get a new cookie, so a guest's is their address. */
export function sourceOf(policy: PlayerPolicy, { account, address }: Caller): Promise<string> {
  return account?.name ? Promise.resolve(account.id) : policy.idOfStranger(`source ${address}`);
}
