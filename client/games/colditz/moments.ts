import crosshair from "icon:crosshair";
import skull from "icon:death-skull";
import gate from "icon:open-gate";
import cells from "icon:imprisoned";
import run from "icon:run";
import { must } from "../../../shared/core/lists.ts";
import { circle, TARGETS } from "../../../shared/games/colditz/board.ts";
import type { ColditzEvent, Table } from "../../../shared/games/colditz/view.ts";
import { say } from "../../../shared/games/colditz/words.ts";
import type { BigMoment } from "../../kit/game.ts";

const isOutside = (id: number): boolean => circle(id).zone === "outside";

export function moment(event: ColditzEvent, { pows }: Table): BigMoment | null {
  switch (event.type) {
    case "arrested":
      return event.gaveUp ? null : { title: say("moment.arrested"), icon: cells, tone: "alarm", effect: "bars" };
    case "shot":
      return { title: say("moment.shot"), icon: crosshair, tone: "alarm", effect: "blast" };
    case "powMoved": {
      const breaksOut = !isOutside(must(event.route[0])) && event.route.some(isOutside);
      return breaksOut
        ? { title: say("moment.breakout"), icon: run, tone: "alarm", place: event.route.join(" ") }
        : null;
    }
    case "escaped": {
      const place = String(must(TARGETS.find((id) => circle(id).area === event.target)));
      return { title: say("moment.escaped"), icon: gate, tone: "triumph", effect: "rays", place };
    }
    case "dared":
      return {
        title: say("verb.do-or-die"),
        icon: skull,
        tone: "dread",
        effect: "quake",
        place: String(pows[event.pow]),
      };
    case "dashed":
      return {
        title: say("moment.dashed", { left: event.left }),
        line: say("moment.threw", { dice: event.dice }),
        icon: run,
        tone: "dread",
        place: event.route.join(" "),
        short: true,
      };
    case "eliminated":
      return event.died ? { title: say("moment.died"), icon: skull, tone: "alarm", effect: "blast" } : null;
    default:
      return null;
  }
}
