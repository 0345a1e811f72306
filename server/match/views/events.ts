import type { GameEvent } from "../../../shared/core/play.ts";
import type { MatchEvent } from "../../../shared/protocol/protocol.ts";
import type { Message } from "../../store/store.ts";
import { botName, type Holder } from "../model/people.ts";
import type { StoredEvent } from "../model/state.ts";

/** The numbers of the messages that `showEvent` needs for these events. */
export function messagesIn(events: readonly GameEvent[]): number[] {
  return (events as StoredEvent[]).flatMap((event) => (event.type === "chat" ? event.message : []));
}

/** A stored event with its names and text. A message that has been removed keeps its place, with no text. */
export function showEvent(event: GameEvent, holders: readonly Holder[], messages: readonly Message[]): GameEvent {
  const stored = event as StoredEvent;
  const holderAt = (holder?: number | null): Holder | undefined => holders.findLast(({ n }) => n === holder);
  let shown: MatchEvent | undefined;
  if (stored.type === "seated" || stored.type === "left") {
    shown = { type: stored.type, seat: stored.seat, name: holderAt(stored.holder)?.name ?? botName(stored.seat) };
  } else if (stored.type === "chat") {
    const { channel, seat } = stored;
    const message = messages.find(({ n }) => n === stored.message);
    const { id = "", text = "", author } = message ?? {};
    const { name, player } = holderAt(message?.holder) ?? message ?? {};
    shown = {
      type: "chat",
      channel,
      seat,
      name: name ?? "",
      text,
      id,
      ...(author && { author }),
      ...(player && { player }),
    };
  }
  return shown ?? event;
}
