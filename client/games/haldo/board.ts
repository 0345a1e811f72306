import { Container } from "pixi.js";
import { allActions, nextWords, type Path } from "../../../shared/core/offers.ts";
import type { HaldoEvent } from "../../../shared/games/haldo/events.ts";
import { tileName, tileNamed } from "../../../shared/games/haldo/land.ts";
import type { HaldoDetail, Secret, Table } from "../../../shared/games/haldo/view.ts";
import { around, circle, gap } from "../../board/areas.ts";
import { clear } from "../../board/pieces.ts";
import type { BoardKind, Target } from "../../kit/game.ts";
import { Animator } from "./animations.ts";
import { routeOf } from "./arrows.ts";
import { Countryside, figure } from "./countryside.ts";
import { centreOf, METER, PAGE, tileArea, tileAt, VOID } from "./layout.ts";
import { meterWords, tileWords } from "./reading.ts";
import { routesShown, type Scene } from "./scene.ts";

/** A burrow is a ring inside its tile, because a step may lead there too. */
function targets({ offers, draft }: Scene): Target[] {
  const paths =
    draft.length > 0
      ? nextWords(offers, draft).map((word): Path => [...draft, word])
      : ["cottage", "move", "burrow"].flatMap((verb) => allActions(offers, [verb]));
  return paths.flatMap((path) => {
    const tile = tileNamed(path.at(-1));
    return tile === undefined
      ? []
      : [{ path, area: path[0] === "burrow" ? circle(centreOf(tile), 42) : tileArea(tile) }];
  });
}

export const board: BoardKind<Table, Secret, HaldoEvent, HaldoDetail> = {
  size: PAGE,
  create(stage, text) {
    const view = new Countryside(stage, text);
    const previews = stage.above.addChild(new Container({ alpha: 0.65 }));
    const animator = new Animator(view, stage.tempo);
    let flying = false;
    return {
      targets,
      show({ table }) {
        flying = false;
        view.set(table.land);
        clear(view.routes);
        for (const arrow of table.volley) view.routes.addChild(routeOf(arrow));
        view.routes.alpha = routesShown.peek() ? 0.7 : 0;
      },
      async animate(event) {
        clear(previews);
        if (event.type === "arrow" && !flying) {
          flying = true;
          clear(view.routes);
          view.routes.alpha = 1;
        }
        await animator.play(event);
      },
      preview(_path, detail) {
        const shown = routesShown.value;
        if (!flying) view.routes.alpha = shown ? 0.7 : 0;
        clear(previews);
        if (detail?.tile !== undefined && detail.shows)
          previews.addChild(figure(detail.shows, 76, centreOf(detail.tile)));
      },
      inspect(point, { table: { land, phase }, draft }) {
        if ([METER, VOID].some((area) => gap(area, point) === 0)) return { tip: meterWords(land) };
        const tile = tileAt(point);
        if (tile === undefined) return null;
        const place = tileName(tile);
        return {
          tip: tileWords(land, tile),
          attempt: [...(draft.length > 0 ? draft : [phase === "cottages" ? "cottage" : "move"]), place],
        };
      },
      locate(place) {
        const tiles = place.split(" ").flatMap((name) => tileNamed(name) ?? []);
        return tiles.length > 0 ? around(tiles.map(tileArea)) : null;
      },
    };
  },
};
