import { phrasesOf } from "../../../shared/core/phrase.ts";
import type { GameEvent, Seat } from "../../../shared/core/play.ts";
import type { MatchEvent } from "../../../shared/protocol/protocol.ts";
import { isolate } from "../../app/language.ts";
import type en from "../../app/messages/en.json";
import type { GameClient, LogLine } from "../../kit/game.ts";
import { day, duration } from "../../ui/times.ts";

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
  forfeited: true,
  pauseAsked: true,
  pauseWithdrawn: true,
  paused: true,
  resumed: true,
  gaveTime: true,
  holiday: true,
};

export function isHostEvent(event: GameEvent): event is MatchEvent {
  return Object.hasOwn(HOST_EVENTS, event.type);
}

/** Chat has a panel of its own, and so no line. `winners` are the stored result's, which a forfeit makes other than the board's. */
export function lineFor(client: GameClient, event: GameEvent, rulesVersion: number, winners?: Seat[]): LogLine | null {
  if (!isHostEvent(event)) return client.log(event, rulesVersion);
  switch (event.type) {
    case "chat":
    case "chatRemoved":
    case "arranged":
      return null;
    case "started":
      return { phrase: say("event.started"), heading: true };
    case "ended": {
      const { reason } = event.outcome;
      if (reason === "solved" || reason === "unsolved") return { phrase: say(`event.${reason}`), heading: true };
      const who = (winners ?? event.outcome.winners).map((seat) => ({ seat }));
      return { phrase: say("event.ended", { who, count: who.length }), heading: true };
    }
    case "paused":
    case "resumed":
      return { phrase: say(`event.${event.type}`) };
    case "gaveTime":
      return {
        phrase: say("event.gaveTime", {
          who: { seat: event.seat },
          to: { seat: event.to },
          time: duration(1000 * event.seconds),
        }),
        seat: event.seat,
      };
    case "holiday": {
      const [who, { until }] = [{ seat: event.seat }, event];
      return {
        phrase: until === null ? say("event.returned", { who }) : say("event.holiday", { who, day: day(until - 1) }),
        seat: event.seat,
      };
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
