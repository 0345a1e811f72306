import candles from "icon:candles";
import rocks from "icon:falling-rocks";
import door from "icon:wooden-door";
import type { ManorEvent } from "../../../shared/games/manor/events.ts";
import type { Table } from "../../../shared/games/manor/view.ts";
import { say } from "../../../shared/games/manor/words.ts";
import type { BigMoment } from "../../kit/game.ts";
import { ICONS } from "./faces.ts";

export function moment(event: ManorEvent, { house }: Table): BigMoment | null {
  const collapse = { title: say("moment.collapse"), icon: rocks, tone: "dread", effect: "quake" } as const;
  switch (event.type) {
    case "ritualDone":
      return { title: say(`ritual.${event.ritual}`), icon: candles, tone: "triumph", effect: "rays" };
    case "roomBroken":
      return event.byChaos ? { ...collapse, short: true } : null;
    case "lineShunted":
      return event.fate === "fell" ? { ...collapse, place: String(event.edge) } : null;
    case "keysUsed":
      return { title: say("moment.lastChance"), icon: ICONS.key, tone: "alarm", effect: "blast" };
    case "stopped": {
      const place = String(house.findIndex((room) => room?.tile === "exit"));
      return { title: say("moment.stopped"), icon: door, tone: "dread", effect: "bars", place };
    }
    case "escaped":
      return { title: say("moment.escaped"), icon: door, tone: "triumph", effect: "rays" };
    default:
      return null;
  }
}
