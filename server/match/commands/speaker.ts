import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { MarkChannel } from "../../../shared/protocol/planning.ts";
import type { Channel } from "../../../shared/protocol/protocol.ts";
import { idOf } from "../../platform/caller.ts";
import { Refusal } from "../../platform/errors.ts";
import { refuse } from "../../platform/refusals.ts";
import { hash } from "../../platform/tokens.ts";
import { holderOf } from "../model/people.ts";
import type { Context } from "./context.ts";

export interface Speaker {
  /** What their limits are counted by. */
  who: string;
  /** The id by which they can be muted. */
  playerId: string;
  /** Tells a spectator from the others, in this match alone. */
  author: string;
}

/** Refuses a caller who may not write or draw in this channel. */
export async function speakerIn(
  { live, match, seat, caller, policy }: Context,
  channel: Channel | MarkChannel,
  { name, sender }: { name?: string; sender?: string },
): Promise<Speaker> {
  if (!match.channelsOf(seat).some((each) => each === channel)) {
    if (seat !== null) throw new Refusal("forbidden", `Your seat has no "${channel}" channel now.`);
    if (channel === "gallery") throw refuse("forbidden", "noGallery");
    throw new Refusal("unauthorized", `Without a seat's token, the only channel is "gallery".`);
  }
  if (match.header.playersOnly && seat === null && !caller.account?.name) throw refuse("unauthorized", "playersOnly");
  const who = idOf(caller.principal) ?? (sender ? `sender ${sender}` : `address ${caller.address} ${name}`);
  const known = (seat === null ? null : holderOf(live, seat)?.playerId) ?? caller.account?.id;
  const playerId = known ?? (await policy.idOfStranger(who));
  await policy.checkSpeaking(playerId);
  return { who, playerId, author: hash(match.header.botSeed, who).slice(0, 8) };
}

/** Anyone can take a new name, so an address has a limit too. */
export function spendForAddress({ rates, caller }: Context, characters: number): Promise<void> {
  return rates.spend("chatPerAddress", caller.address, Math.max(LIMITS.chatMinimum, characters));
}
