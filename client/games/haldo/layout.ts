import { columnOf, NOWHERE, rowOf, SIZE, TILES, type Land, type Tile } from "../../../shared/games/haldo/land.ts";
import { range, unique } from "../../../shared/core/lists.ts";
import { box, gap, type Area, type Point, type Size } from "../../board/areas.ts";
import { huddle } from "../../board/pieces.ts";
import type { FigureName } from "./figures.ts";

export const PITCH = 120;
export const MARGIN = 28;
/** The strip below the tiles, for the meter and the Void. */
export const FOOTER = 44;
const WIDTH = SIZE * PITCH + 2 * MARGIN;
export const PAGE: Size = { width: WIDTH, height: WIDTH + FOOTER };

const STRIP_Y = WIDTH + 5;
export const METER: Area = box({ x: MARGIN + 192, y: STRIP_Y }, 380, 52);
export const VOID: Area = box({ x: WIDTH - MARGIN - 104, y: STRIP_Y }, 204, 52);

export const centreOf = (tile: Tile): Point => ({
  x: MARGIN + (columnOf(tile) + 0.5) * PITCH,
  y: MARGIN + (rowOf(tile) + 0.5) * PITCH,
});
export const tileArea = (tile: Tile): Area => box(centreOf(tile), PITCH - 8);
export const tileAt = (point: Point): Tile | undefined =>
  TILES.find((tile) => gap(box(centreOf(tile), PITCH), point) === 0);

/** Where the `index`th of `count` peasants stands in the meter or the Void, to the right of its name. */
export function seatIn(area: Area, index: number, count: number): Point {
  const left = area.x - area.width / 2 + (area === METER ? 146 : 112);
  const room = area.x + area.width / 2 - 22 - left;
  return { x: left + index * Math.min(36, room / Math.max(1, count - 1)), y: area.y };
}

/** A piece as it is to be drawn. Its key, such as "knight 1", follows it from tile to tile. */
export interface Placing extends Point {
  key: string;
  figure: FigureName;
  size: number;
}

const SIZES: Partial<Record<FigureName, number>> = { dragon: 98, hammer: 88, knight: 76, archer: 76, peasant: 64 };

export function placings(land: Land): Placing[] {
  const many = (name: string, figure: FigureName, tiles: Tile[]): { key: string; figure: FigureName; tile: Tile }[] =>
    tiles.map((tile, index) => ({ key: `${name} ${index}`, figure, tile }));
  const pieces = [
    ...many("fallen", "peasant", land.fallen),
    ...many("standing", "peasant", land.standing),
    ...many("archer", "archer", [land.archer]),
    ...many("knight", "knight", land.knights),
    ...many("hammer", "hammer", land.hammer === null ? [] : [land.hammer]),
    ...many("dragon", "dragon", land.trogdor === NOWHERE ? [] : [land.trogdor]),
  ];
  const onBoard = unique(pieces.map(({ tile }) => tile)).flatMap((tile) => {
    const here = pieces.filter((piece) => piece.tile === tile);
    // A cottage or a landmark keeps the upper left, so that it is still seen behind a piece.
    const scenic = land.cottages.includes(tile) || !["plain", "forest"].includes(land.terrain[tile] ?? "");
    const crowd = here.length + Number(scenic);
    const shrink = crowd === 1 ? 1 : crowd === 2 ? 0.84 : 0.68;
    return here.map(({ key, figure }, index) => ({
      ...huddle(centreOf(tile), index + Number(scenic), crowd, crowd === 2 ? 27 : 33),
      key,
      figure,
      size: (SIZES[figure] ?? 0) * shrink,
    }));
  });
  const waiting = (name: string, area: Area, count: number): Placing[] =>
    range(count).map((index) => ({
      ...seatIn(area, index, count),
      key: `${name} ${index}`,
      figure: "peasant",
      size: 44,
    }));
  return [
    ...onBoard,
    ...waiting("meter", METER, Math.min(land.meter, 12)),
    ...waiting("void", VOID, Math.min(land.void, 12)),
  ];
}
