import type { z } from "zod";
import type { Direction } from "../../core/compass.ts";
import { nth, range } from "../../core/lists.ts";
import type * as schemas from "./schemas.ts";

/** HAL-3: in reading order, so 0 is a1, 4 is e1 and 24 is e5. */
export type Tile = number;
export const SIZE = 5;
export const TILES: readonly Tile[] = range(SIZE * SIZE);
export const CENTRE: Tile = 12;
/** Where Trogdor is in a laboratory set-up that leaves him out. */
export const NOWHERE: Tile = -1;

export const columnOf = (tile: Tile): number => tile % SIZE;
export const rowOf = (tile: Tile): number => Math.floor(tile / SIZE);

const NAMES = TILES.map((tile) => `${"abcde".charAt(columnOf(tile))}${rowOf(tile) + 1}`);
const BY_NAME = new Map(NAMES.map((name, tile) => [name, tile]));
export const tileName = (tile: Tile): string => nth(NAMES, tile);
export const tileNamed = (name: string | undefined): Tile | undefined => BY_NAME.get(name ?? "");

export type Offset = readonly [x: number, y: number];
export const OFFSET: Record<Direction, Offset> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
export const STRAIGHT: readonly Offset[] = Object.values(OFFSET);
export const DIAGONAL: readonly Offset[] = STRAIGHT.map(([x, y]) => [x - y, x + y]);

/** One step, off one edge and onto the opposite one if need be. */
export function wrapped(tile: Tile, [x, y]: Offset): Tile {
  return ((rowOf(tile) + y + SIZE) % SIZE) * SIZE + ((columnOf(tile) + x + SIZE) % SIZE);
}

/** One step, or null at the edge. */
export function stepped(tile: Tile, offset: Offset): Tile | null {
  const next = wrapped(tile, offset);
  return touches(tile, next) ? next : null;
}

export function touches(a: Tile, b: Tile): boolean {
  return Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b))) === 1;
}

const NEIGHBOURS = TILES.map((tile) => TILES.filter((other) => touches(tile, other)));
export const neighbours = (tile: Tile): readonly Tile[] => nth(NEIGHBOURS, tile);

export function reached(tile: Tile, offsets: readonly Offset[]): Tile[] {
  return offsets.map((offset) => stepped(tile, offset)).filter((next) => next !== null);
}

export type Land = z.infer<typeof schemas.land>;
export type Terrain = Land["terrain"][number];

export function bareLand(): Land {
  return {
    terrain: TILES.map(() => "plain"),
    burnt: TILES.map(() => false),
    cottages: [],
    flaming: [],
    standing: [],
    fallen: [],
    trogdor: NOWHERE,
    hidden: false,
    knights: [],
    hammer: null,
    archer: 0,
    meter: 4,
    void: 0,
  };
}

export function copyLand(land: Land): Land {
  return {
    terrain: land.terrain.slice(),
    burnt: land.burnt.slice(),
    cottages: land.cottages.slice(),
    flaming: land.flaming.slice(),
    standing: land.standing.slice(),
    fallen: land.fallen.slice(),
    trogdor: land.trogdor,
    hidden: land.hidden,
    knights: land.knights.slice(),
    hammer: land.hammer,
    archer: land.archer,
    meter: land.meter,
    void: land.void,
  };
}

export const tilesOf = (land: Land, terrain: Terrain): Tile[] => TILES.filter((tile) => land.terrain[tile] === terrain);

export function hasPeasant(land: Land, tile: Tile): boolean {
  return land.standing.includes(tile) || land.fallen.includes(tile);
}

export function hasUnburntCottage(land: Land, tile: Tile): boolean {
  return land.cottages.includes(tile) && !land.flaming.includes(tile);
}

/** HAL-12 */
export function canBurnTile(land: Land, tile: Tile): boolean {
  if (land.burnt[tile]) return false;
  return land.terrain[tile] !== "lake" || reached(tile, STRAIGHT).every((shore) => land.burnt[shore]);
}

/** HAL-13 */
export function isEligible(land: Land, tile: Tile): boolean {
  return hasUnburntCottage(land, tile) && !!land.burnt[tile] && neighbours(tile).every((each) => land.burnt[each]);
}

/** HAL-48 */
export function isLaidWaste(land: Land): boolean {
  const peasants = land.standing.length + land.fallen.length;
  return peasants === 0 && land.flaming.length === land.cottages.length && land.burnt.every(Boolean);
}

/** HAL-49: what the last stand does to the tile that Trogdor is on. */
export function razeUnderfoot(land: Land): void {
  const tile = land.trogdor;
  land.burnt[tile] = true;
  if (hasUnburntCottage(land, tile)) land.flaming.push(tile);
  for (const posture of ["standing", "fallen"] as const) {
    land.void += land[posture].filter((each) => each === tile).length;
    land[posture] = land[posture].filter((each) => each !== tile);
  }
}
