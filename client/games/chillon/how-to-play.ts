import helm from "icon:visored-helm";
import trap from "icon:wolf-trap";
import sample from "sample:chillon:walk";
import { cellNamed, EXIT, KEY_CHEST, START } from "../../../shared/games/chillon/grid.ts";
import type { Table, TileKind } from "../../../shared/games/chillon/view.ts";
import { around, box, type Area } from "../../board/areas.ts";
import type { HowToPlay } from "../../kit/game.ts";
import { prisonerPoint } from "./drawing.ts";
import words from "./how-to-play.json" with { type: "json" };
import { cellArea, cellPoint, TILE } from "./layout.ts";

export const howToPlay: HowToPlay<Table> = {
  words,
  sample,
  pictures: (table) => ({
    turn: box(prisonerPoint(table, sample.seat) ?? cellPoint(START), 2.4 * TILE, 1.8 * TILE),
    build: box(cellPoint(START), 4.8 * TILE, 3.6 * TILE),
    escape: around([KEY_CHEST, EXIT].map((cell) => box(cellPoint(cell), 1.3 * TILE, 3 * TILE))),
  }),
  signs({ tiles }) {
    const first = (kind: TileKind): Area | null => {
      const cell = Object.keys(tiles).find((word) => tiles[word]?.kind === kind);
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
