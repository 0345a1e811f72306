import { LIMITS } from "../../../shared/protocol/limits.ts";
import { Refusal } from "../../platform/errors.ts";
import { randomHex } from "../../platform/tokens.ts";
import { changing, type Handler } from "./context.ts";
import { speakerIn, spendForAddress } from "./speaker.ts";

export const chat = changing<"chat">(async (context, { text, channel, name, sender }) => {
  const { match, seat, caller, rates, policy } = context;
  const { who, playerId, author } = await speakerIn(context, channel, { name, sender });
  if ((seat === null ? match.state.galleryChats : match.seat(seat).chats) >= LIMITS.chatsPerSender)
    throw new Refusal("conflict", `The limit of ${LIMITS.chatsPerSender} chat messages in a match is reached.`);
  await rates.spend("chatsPerSender", who);
  await spendForAddress(context, text.length);
  const from =
    seat === null
      ? { holder: null, ...(await policy.nameFor(caller, name)), author }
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
