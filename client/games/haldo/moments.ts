import fire from "icon:burning-embers";
import dragon from "icon:dragon-breath";
import arrow from "icon:flaming-arrow";
import hammer from "icon:thor-hammer";
import type { HaldoEvent } from "../../../shared/games/haldo/events.ts";
import { CENTRE, tileName } from "../../../shared/games/haldo/land.ts";
import { say } from "../../../shared/games/haldo/words.ts";
import type { BigMoment } from "../../kit/game.ts";

export function moment(event: HaldoEvent): BigMoment | null {
  switch (event.type) {
    case "volley":
      return event.lit ? { title: say("moment.volley"), icon: arrow, tone: "triumph", effect: "blast" } : null;
    case "arrow": {
      const line = say("moment.burns", { burns: event.burns.map(tileName) });
      const kindled = !event.lit && event.burns.length > 0;
      return kindled ? { title: say("moment.arrow"), icon: arrow, tone: "triumph", line, short: true } : null;
    }
    case "cottageBurnt":
      return { title: say("moment.cottage"), icon: fire, tone: "triumph", effect: "blast" };
    case "hammerDrawn":
      return event.arrives
        ? { title: say("moment.hammer"), icon: hammer, tone: "dread", effect: "quake", place: tileName(CENTRE) }
        : null;
    case "damaged":
      return event.fatal ? { title: say("moment.lastStand"), icon: dragon, tone: "alarm", effect: "blast" } : null;
    case "raged":
      return { title: say("moment.lastStand"), icon: dragon, tone: "alarm", short: true };
    default:
      return null;
  }
}
