import { LIMITS } from "../../../shared/protocol/limits.ts";
import { idOf } from "../../platform/caller.ts";
import { Refusal } from "../../platform/errors.ts";
import { hash, randomHex } from "../../platform/tokens.ts";
import { changing, type Handler } from "./context.ts";

export const chat = changing<"chat">(async ({ match, seat, caller, rates }, { text, channel, name, sender }) => {
  if (!match.channelsOf(seat).includes(channel)) {
    if (seat === null) throw new Refusal("unauthorized", `Without a seat's token, the only channel is "gallery".`);
    throw new Refusal("forbidden", `Your seat has no "${channel}" channel now.`);
  }
  if ((seat === null ? match.state.galleryChats : match.seat(seat).chats) >= LIMITS.chatsPerSender)
    throw new Refusal("conflict", `The limit of ${LIMITS.chatsPerSender} chat messages in a match is reached.`);
  if (seat === null && name === undefined) throw new Refusal("malformed", "name: a spectator's message needs one");

  const who = idOf(caller.principal) ?? sender ?? `${caller.address} ${name}`;
  await rates.spend("chatsPerSender", who);
  await rates.spend("chatPerAddress", caller.address, Math.max(LIMITS.chatMinimum, text.length));
  const from =
    seat === null
      ? { holder: null, name: name ?? null, author: hash(match.header.botSeed, who).slice(0, 8) }
      : { holder: match.seat(seat).holder, name: null, author: null };
  const player_id = caller.principal.kind === "player" ? caller.principal.id : null;
  return { change: { type: "chat", seat, channel }, message: { id: randomHex(6), ...from, player_id, text } };
});

export const point: Handler<"point"> = async ({ live, seat, rates }, { place }) => {
  await rates.spend("chatsPerSender", `${live.id} ${seat} points`);
  live.announce((subscriber) => subscriber.pointed?.({ seat, place: place.toWellFormed() }));
  return {};
};
