import { phrasesOf } from "../../../shared/core/phrase.ts";
import type { GameEvent } from "../../../shared/core/play.ts";
import type { MatchEvent } from "../../../shared/protocol/protocol.ts";
import type { GameClient, LogLine } from "../../kit/game.ts";
import type en from "../../app/messages/en.json";

export const say = phrasesOf<typeof en>();

const MATCH_EVENTS: Record<MatchEvent["type"], true> = {
  undone: true,
  resigned: true,
  timedOut: true,
  ended: true,
  seated: true,
  left: true,
  arranged: true,
  started: true,
  chat: true,
  ranOut: true,
  botStoodIn: true,
  returned: true,
  vacated: true,
  voted: true,
  rematch: true,
};

export function isMatchEvent(event: GameEvent): event is MatchEvent {
  return Object.hasOwn(MATCH_EVENTS, event.type);
}

/** Chat has a panel of its own, and so no line. */
export function lineFor(client: GameClient, event: GameEvent): LogLine | null {
  if (!isMatchEvent(event)) return client.log(event);
  switch (event.type) {
    case "chat":
    case "arranged":
      return null;
    case "started":
    case "ended":
      return { phrase: say(`event.${event.type}`), heading: true };
    case "seated":
    case "left":
      return { phrase: say(`event.${event.type}`, { who: `\u2068${event.name}\u2069` }), seat: event.seat };
    case "voted":
      return {
        phrase: say(`event.voted.${event.remedy}`, { who: { seat: event.seat }, about: { seat: event.about } }),
        seat: event.seat,
      };
    default:
      return { phrase: say(`event.${event.type}`, { who: { seat: event.seat } }), seat: event.seat };
  }
}
