import { LIMITS } from "../../../shared/protocol/limits.ts";
import { idOf } from "../../platform/caller.ts";
import { Refusal } from "../../platform/errors.ts";
import { refuse } from "../../platform/refusals.ts";
import { hash, randomHex } from "../../platform/tokens.ts";
import { holderOf } from "../model/people.ts";
import { changing, type Handler } from "./context.ts";

export const chat = changing<"chat">(async (context, { text, channel, name, sender }) => {
  const { live, match, seat, caller, rates, policy } = context;
  if (!match.channelsOf(seat).includes(channel)) {
    if (seat !== null) throw new Refusal("forbidden", `Your seat has no "${channel}" channel now.`);
    if (channel === "gallery") throw refuse("forbidden", "noGallery");
    throw new Refusal("unauthorized", `Without a seat's token, the only channel is "gallery".`);
  }
  if ((seat === null ? match.state.galleryChats : match.seat(seat).chats) >= LIMITS.chatsPerSender)
    throw new Refusal("conflict", `The limit of ${LIMITS.chatsPerSender} chat messages in a match is reached.`);
  if (match.header.playersOnly && seat === null && !caller.account?.name) throw refuse("unauthorized", "playersOnly");
  const who = idOf(caller.principal) ?? (sender ? `sender ${sender}` : `address ${caller.address} ${name}`);
  const known = (seat === null ? null : holderOf(live, seat)?.playerId) ?? caller.account?.id;
  const playerId = known ?? (await policy.idOfStranger(who));
  await policy.checkSpeaking(playerId);

  await rates.spend("chatsPerSender", who);
  await rates.spend("chatPerAddress", caller.address, Math.max(LIMITS.chatMinimum, text.length));
  const from =
    seat === null
      ? {
          holder: null,
          ...(await policy.nameFor(caller, name)),
          author: hash(match.header.botSeed, who).slice(0, 8),
        }
      : { holder: match.seat(seat).holder, name: null, player: false, author: null };
  return { change: { type: "chat", seat, channel }, message: { id: randomHex(6), ...from, player_id: playerId, text } };
});

export const point: Handler<"point"> = async ({ live, seat, rates }, { place }) => {
  await rates.spend("chatsPerSender", `${live.id} ${seat} points`);
  live.announce((subscriber) => subscriber.pointed?.({ seat, place: place.toWellFormed() }));
  return {};
};

export const markRead: Handler<"markRead"> = async ({ live, match, seat }) => {
  if (match.seat(seat).unread) await live.commit({ change: { type: "markRead", seat } });
  return {};
};
