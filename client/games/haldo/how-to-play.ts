import sample from "sample:haldo:move";
import { CENTRE, tilesOf, type Tile } from "../../../shared/games/haldo/land.ts";
import type { Table } from "../../../shared/games/haldo/view.ts";
import { box, type Area } from "../../board/areas.ts";
import type { HowToPlay } from "../../kit/game.ts";
import { centreOf, METER, PAGE, PITCH, placings, tileArea } from "./layout.ts";

export const howToPlay: HowToPlay<Table> = {
  sample,
  pictures: ({ land }) => ({
    turn: box(centreOf(land.trogdor), 3.6 * PITCH, 2.7 * PITCH),
    kingdom: box(centreOf(CENTRE), (4 * PAGE.height) / 3, PAGE.height),
    meter: box({ x: METER.x - 50, y: METER.y }, 2.5 * PITCH, 1.875 * PITCH),
  }),
  signs({ land }) {
    const pieces = placings(land);
    const piece = (key: string): Area | null => {
      const found = pieces.find((each) => each.key === `${key} 0`);
      return found ? box(found, found.size) : null;
    };
    const first = (tiles: Tile[]): Area | null => (tiles[0] === undefined ? null : tileArea(tiles[0]));
    return {
      dragon: piece("dragon"),
      peasant: piece("standing") ?? piece("meter"),
      knight: piece("knight"),
      archer: piece("archer"),
      cottage: first(land.cottages),
      mountain: first(tilesOf(land, "mountain")),
      tunnel: first(tilesOf(land, "tunnel")),
      lake: first(tilesOf(land, "lake")),
    };
  },
};
