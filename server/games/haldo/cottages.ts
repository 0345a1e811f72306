// HAL-4, HAL-5: where the cottages stand, and the land that is dealt round them.
import { CENTRE, neighbours, TILES, type Land, type Terrain, type Tile } from "../../../shared/games/haldo/land.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Random } from "../../../shared/core/random.ts";
import { deckOf } from "../../engine/decks.ts";
import type { Options } from "./state.ts";

/** HAL-2: every tile that is neither a plain nor a cottage site. */
const LANDMARKS = deckOf<Exclude<Terrain, "plain">>({
  mountain: { count: 2 },
  tunnel: { count: 2 },
  lake: { count: 1 },
  forest: { count: 4 },
});
const COTTAGES = 3;
export const CENTRAL_COTTAGES = 2;

export function centralSites({ cottages }: Land): Tile[] {
  return neighbours(CENTRE).filter((tile) => !cottages.includes(tile));
}

/** Each cottage comes with its peasant. */
export function build(land: Land, sites: Tile[]): void {
  land.cottages = [...land.cottages, ...sites].sort((a, b) => a - b);
  land.standing = [...land.cottages];
}

/** HAL-55: for the cottages that the players have not placed. */
function drawSites(land: Land, options: Options, random: Random): Tile[] {
  const others = TILES.filter((tile) => tile !== CENTRE);
  if (options.arrows === "standard") return random.shuffle(others).slice(0, COTTAGES);
  const edge = others.filter((tile) => !neighbours(CENTRE).includes(tile));
  return [...random.shuffle(centralSites(land)).slice(0, CENTRAL_COTTAGES - land.cottages.length), random.pick(edge)];
}

export function dealLand(land: Land, options: Options, random: Random): void {
  build(land, drawSites(land, options, random));
  const free = random.shuffle(TILES.filter((tile) => tile !== CENTRE && !land.cottages.includes(tile)));
  LANDMARKS.forEach((terrain, index) => (land.terrain[nth(free, index)] = terrain));
}
