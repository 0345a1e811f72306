import { phrasesOf } from "../../../shared/core/phrase.ts";
import type { GameEvent } from "../../../shared/core/play.ts";
import type { MatchEvent } from "../../../shared/protocol/protocol.ts";
import { isolate } from "../../app/language.ts";
import type en from "../../app/messages/en.json";
import type { GameClient, LogLine } from "../../kit/game.ts";

export const say = phrasesOf<typeof en>();

const HOST_EVENTS: Record<MatchEvent["type"], true> = {
  undone: true,
  resigned: true,
  timedOut: true,
  ended: true,
  seated: true,
  left: true,
  arranged: true,
  started: true,
  chat: true,
  chatRemoved: true,
  ranOut: true,
  botStoodIn: true,
  returned: true,
  vacated: true,
  voted: true,
  rematch: true,
};

export function isHostEvent(event: GameEvent): event is MatchEvent {
  return Object.hasOwn(HOST_EVENTS, event.type);
}

/** Chat has a panel of its own, and so no line. */
export function lineFor(client: GameClient, event: GameEvent, rulesVersion: number): LogLine | null {
  if (!isHostEvent(event)) return client.log(event, rulesVersion);
  switch (event.type) {
    case "chat":
    case "chatRemoved":
    case "arranged":
      return null;
    case "started":
      return { phrase: say("event.started"), heading: true };
    case "ended": {
      const who = event.outcome.winners.map((seat) => ({ seat }));
      return { phrase: say("event.ended", { who, count: who.length }), heading: true };
    }
    case "seated":
    case "left":
      return { phrase: say(`event.${event.type}`, { who: isolate(event.name) }), seat: event.seat };
    case "voted":
      return {
        phrase: say(`event.voted.${event.remedy}`, { who: { seat: event.seat }, about: { seat: event.about } }),
        seat: event.seat,
      };
    default:
      return { phrase: say(`event.${event.type}`, { who: { seat: event.seat } }), seat: event.seat };
  }
}
