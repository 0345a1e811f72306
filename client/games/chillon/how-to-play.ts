import helm from "icon:visored-helm";
import trap from "icon:wolf-trap";
import sample from "sample:chillon:walk";
import { ranked } from "../../../shared/core/lists.ts";
import {
  cellNamed,
  cellOf,
  cellWord,
  EXIT,
  KEY_CHEST,
  squareNamed,
  START,
} from "../../../shared/games/chillon/grid.ts";
import type { Table, TileKind } from "../../../shared/games/chillon/view.ts";
import { around, box, type Area } from "../../board/areas.ts";
import type { HowToPlay } from "../../kit/game.ts";
import { prisonerPoint } from "./drawing.ts";
import { cellArea, cellPoint, TILE } from "./layout.ts";

export const howToPlay: HowToPlay<Table> = {
  sample,
  pictures: (table) => ({
    turn: box(prisonerPoint(table, sample.seat) ?? cellPoint(START), 2.4 * TILE, 1.8 * TILE),
    build: box(cellPoint(START), 4.8 * TILE, 3.6 * TILE),
    escape: around([KEY_CHEST, EXIT].map((cell) => box(cellPoint(cell), 1.3 * TILE, 3 * TILE))),
  }),
  signs({ tiles, prisoners }) {
    const crowded = prisoners.flatMap(({ at }) => (at === null ? [] : cellWord(cellOf(squareNamed(at)))));
    const first = (kind: TileKind): Area | null => {
      const cell = ranked(
        Object.keys(tiles).filter((word) => tiles[word]?.kind === kind),
        (word) => Number(!crowded.includes(word)),
      )[0];
      return cell === undefined ? null : cellArea(cellNamed(cell));
    };
    return {
      start: first("start"),
      key: first("key"),
      exit: first("exit"),
      chance: first("chance"),
      chest: first("chest"),
      trap: first("trap") ?? trap,
      guard: helm,
    };
  },
};
