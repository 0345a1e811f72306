import { nth } from "../../../shared/core/lists.ts";
import { say, squareKind } from "../../../shared/games/storm/words.ts";
import { TABLES } from "../../../shared/games/storm/scenes.ts";
import type { StormEvent } from "../../../shared/games/storm/view.ts";
import type { LogLine } from "../../kit/game.ts";
import { ITEM_ICONS } from "./faces.ts";
import { gistOf } from "./scene.ts";

export function log(event: StormEvent): LogLine {
  switch (event.type) {
    case "rolled": {
      const { scene, seat } = event;
      const die = nth(event.dice, 0);
      if (!scene) return { phrase: say("log.march", { die }), heading: true };
      return {
        phrase: say("log.rolled", {
          scene: say(`scene.${scene}`),
          die,
          gist: gistOf(nth(TABLES[scene], die - 1)).phrase,
        }),
        seat,
      };
    }
    case "walked": {
      const to = nth(event.route, event.route.length - 1);
      return { phrase: say("log.walked", { square: squareKind(to) }), seat: 0, place: String(to) };
    }
    case "sent":
      return { phrase: say("log.sent", { square: squareKind(event.to) }), seat: 0, place: String(event.to) };
    case "told":
      return { phrase: say(`tale.${event.beat}`), place: String(event.at) };
    case "found": {
      const title = say(`item.${event.item}`);
      if (event.spare) return { phrase: say("log.spare", { item: title }), seat: 0 };
      const card = { title, text: say(`item.${event.item}.text`), icon: ITEM_ICONS[event.item], colour: "#24468f" };
      return { phrase: say("log.found", { item: title }), seat: 0, card };
    }
  }
}
