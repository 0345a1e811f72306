import cells from "icon:imprisoned";
import sample from "sample:colditz:move";
import { must } from "../../../shared/core/lists.ts";
import { CIRCLES, type Circle } from "../../../shared/games/colditz/board.ts";
import { ROOMS } from "../../../shared/games/colditz/plan.ts";
import type { Table } from "../../../shared/games/colditz/view.ts";
import { type Area, box } from "../../board/areas.ts";
import type { HowToPlay } from "../../kit/game.ts";
import { areaOf, onBoard, pointOf } from "./layout.ts";
import { CELL } from "./palette.ts";

export const howToPlay: HowToPlay<Table> = {
  sample,
  pictures: () => ({
    turn: areaOf([14, 10, 14, 10.5]),
    gather: areaOf([12.5, 6, 12, 9]),
    run: areaOf([17, 0, 14, 10.5]),
  }),
  signs() {
    const first = (fits: (each: Circle) => boolean): Area => box(pointOf(must(CIRCLES.find(fits)).id), 1.3 * CELL);
    return {
      part: box(onBoard(ROOMS.laundry.sign), 1.3 * CELL),
      equipment: box(onBoard(ROOMS.store.sign), 1.3 * CELL),
      gate: first(({ kind }) => kind === "gate"),
      safe: first(({ kind }) => kind === "safe"),
      post: first(({ post }) => post),
      light: first(({ lit }) => lit),
      target: first(({ kind }) => kind === "target"),
      cells,
    };
  },
};
