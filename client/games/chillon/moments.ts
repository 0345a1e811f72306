import key from "icon:key";
import lockpicks from "icon:lock-picking";
import manacles from "icon:manacles";
import gate from "icon:open-gate";
import robber from "icon:robber-hand";
import { cellOf, cellWord, EXIT, squareNamed } from "../../../shared/games/chillon/grid.ts";
import type { ChillonEvent, Table } from "../../../shared/games/chillon/view.ts";
import { say } from "../../../shared/games/chillon/words.ts";
import type { BigMoment } from "../../kit/game.ts";

const AT_EXIT = `cell ${cellWord(EXIT)}`;

export function moment(event: ChillonEvent, { prisoners, keyHolder }: Table): BigMoment | null {
  const opened = { title: say("moment.opened"), icon: gate, tone: "triumph", effect: "rays" } as const;
  switch (event.type) {
    case "keyTaken":
      return { title: say("moment.key"), icon: key, tone: "triumph", effect: "rays" };
    case "captured":
      return { title: say("moment.captured"), icon: manacles, tone: "alarm", effect: "bars" };
    case "robbed": {
      const place = `square ${prisoners[event.rival]?.at}`;
      return event.key ? { title: say("moment.robbed"), icon: robber, tone: "alarm", effect: "blast", place } : null;
    }
    case "pickTried":
      return event.opened
        ? { ...opened, place: AT_EXIT }
        : { title: say("moment.snapped"), icon: lockpicks, tone: "dread", effect: "blast", place: AT_EXIT };
    case "moved": {
      const unlocks = event.seat === keyHolder && cellOf(squareNamed(event.path.at(-1))) === EXIT;
      const line = say("end.key", { who: { seat: event.seat } });
      return unlocks ? { ...opened, line, onArrival: true } : null;
    }
    default:
      return null;
  }
}
