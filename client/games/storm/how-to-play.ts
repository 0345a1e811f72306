import sample from "sample:storm:go";
import { numbered, START, THRONE_ROOM, TOWER_CELL, type SquareId } from "../../../shared/games/storm/castle.ts";
import type { Table } from "../../../shared/games/storm/view.ts";
import { box, type Area } from "../../board/areas.ts";
import type { HowToPlay } from "../../kit/game.ts";
import { ITEM_ICONS } from "./faces.ts";
import { CELL, RADIUS } from "./palette.ts";
import { pointOf } from "./squares.ts";

export const howToPlay: HowToPlay<Table> = {
  sample,
  pictures: ({ at }) => ({
    turn: box(pointOf(at), 8 * CELL, 6 * CELL),
    scenes: box(pointOf(numbered(11)), 6 * CELL, 4.5 * CELL),
    throne: box(pointOf(THRONE_ROOM), 6 * CELL, 4.5 * CELL),
  }),
  signs() {
    const roundel = (id: SquareId): Area => box(pointOf(id), 2 * RADIUS + 8);
    return {
      plain: roundel(START + 1),
      patrol: roundel(numbered(6)),
      monster: roundel(numbered(9)),
      cell: roundel(TOWER_CELL),
      scroll: ITEM_ICONS.scroll,
      antidote: ITEM_ICONS.antidote,
      hammer: ITEM_ICONS.hammer,
      key: ITEM_ICONS.key,
    };
  },
};
