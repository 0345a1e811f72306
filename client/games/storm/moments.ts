import type { StormEvent } from "../../../shared/games/storm/view.ts";
import { say } from "../../../shared/games/storm/words.ts";
import type { BigMoment } from "../../kit/game.ts";
import { ICONS, SCENE_ICONS } from "./faces.ts";

export function moment(event: StormEvent): BigMoment | null {
  if (event.type !== "told") return null;
  switch (event.beat) {
    case "monster.opens":
      return { title: say("scene.monster"), icon: SCENE_ICONS.monster, tone: "dread", effect: "quake" };
    case "cell.opens":
      return { title: say("scene.cell"), icon: SCENE_ICONS.cell, tone: "alarm", effect: "bars" };
    case "throne.opens":
      return { title: say("scene.throne"), icon: ICONS.crown, tone: "triumph", effect: "rays" };
    case "throne.blow":
    case "throne.duel":
      return { title: say("moment.crown"), icon: SCENE_ICONS.combat, tone: "triumph", effect: "blast" };
    case "throne.falls":
    case "combat.falls":
    case "monster.eats":
    case "kitchen.poison":
      return { title: say("gist.defeat"), icon: ICONS.skull, tone: "alarm", effect: "blast" };
    default:
      return null;
  }
}
