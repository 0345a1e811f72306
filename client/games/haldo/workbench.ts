// The laboratory's tools: what picking a tile does to a set-up.
import type { Phrase } from "../../../shared/core/phrase.ts";
import {
  isLaidWaste,
  NOWHERE,
  tileName,
  tileNamed,
  TILES,
  tilesOf,
  type Land,
  type Terrain,
  type Tile,
} from "../../../shared/games/haldo/land.ts";
import type { Volley } from "../../../shared/games/haldo/view.ts";
import { say } from "../../../shared/games/haldo/words.ts";
import { FIGURES, type Figure } from "./figures.ts";
import { SCENERY } from "./paint.ts";

interface Tool {
  figure: Figure;
  use(land: Land, tile: Tile): void;
}

const without = (tiles: Tile[], tile: Tile): Tile[] => tiles.filter((each) => each !== tile);
const toggled = (tiles: Tile[], tile: Tile): Tile[] => (tiles.includes(tile) ? without(tiles, tile) : [...tiles, tile]);

const ground = (terrain: Terrain): Tool => ({
  figure: SCENERY[terrain](false),
  use(land, tile) {
    if (land.terrain[tile] === "tunnel") closeTunnels(land);
    land.terrain[tile] = land.terrain[tile] === terrain ? "plain" : terrain;
  },
});

function closeTunnels(land: Land): void {
  for (const tile of tilesOf(land, "tunnel")) land.terrain[tile] = "plain";
}

/** Tunnels come as a pair. A new one replaces the nearer of the two, and the first brings its twin to the far side. */
function digTunnel(land: Land, tile: Tile): void {
  const old = tilesOf(land, "tunnel");
  closeTunnels(land);
  if (old.includes(tile)) return;
  const opposite = TILES.length - 1 - tile;
  const twin = old.toSorted((a, b) => Math.abs(b - tile) - Math.abs(a - tile))[0] ?? (opposite === tile ? 0 : opposite);
  land.terrain[tile] = land.terrain[twin] = "tunnel";
}

const house = (blazing: boolean): Tool => ({
  figure: blazing ? [...FIGURES.flame, ...FIGURES.ruin] : FIGURES.cottage,
  use(land, tile) {
    const same = land.cottages.includes(tile) && land.flaming.includes(tile) === blazing;
    land.cottages = [...without(land.cottages, tile), ...(same ? [] : [tile])];
    land.flaming = [...without(land.flaming, tile), ...(blazing && !same ? [tile] : [])];
  },
});

export const TOOLS = {
  archer: { figure: FIGURES.archer, use: (land, tile) => (land.archer = tile) },
  trogdor: { figure: FIGURES.dragon, use: (land, tile) => (land.trogdor = land.trogdor === tile ? NOWHERE : tile) },
  knight: { figure: FIGURES.knight, use: (land, tile) => (land.knights = toggled(land.knights, tile).slice(-2)) },
  hammer: { figure: FIGURES.hammer, use: (land, tile) => (land.hammer = land.hammer === tile ? null : tile) },
  standing: { figure: FIGURES.peasant, use: (land, tile) => (land.standing = toggled(land.standing, tile)) },
  fallen: { figure: FIGURES.peasant, use: (land, tile) => (land.fallen = toggled(land.fallen, tile)) },
  cottage: house(false),
  blaze: house(true),
  tunnel: { figure: SCENERY.tunnel(false), use: digTunnel },
  mountain: ground("mountain"),
  lake: ground("lake"),
  burnt: { figure: FIGURES.flame, use: (land, tile) => (land.burnt[tile] = !land.burnt[tile]) },
} satisfies Record<string, Tool>;
export type ToolName = keyof typeof TOOLS;

/** What a tool took away elsewhere, since the game has just two knights and two tunnels. */
export function displaced(before: Land, after: Land, picked: Tile): Phrase | null {
  const gone = (tiles: (land: Land) => Tile[]): string[] =>
    tiles(before)
      .filter((tile) => tile !== picked && !tiles(after).includes(tile))
      .map(tileName);
  const [knights, tunnels] = [gone((land) => land.knights), gone((land) => tilesOf(land, "tunnel"))];
  if (knights.length > 0) return say("lab.knightGone", { tiles: knights });
  return tunnels.length > 0 ? say("lab.tunnelGone", { tiles: tunnels }) : null;
}

/** Whether a volley has finished the job. */
export function wins(before: Land, { burns, lights, standing, fallen }: Volley): boolean {
  const tiles = (names: string[]): Tile[] => names.flatMap((name) => tileNamed(name) ?? []);
  const burnt = before.burnt.map((was, tile) => was || tiles(burns).includes(tile));
  const after = {
    ...before,
    burnt,
    flaming: [...before.flaming, ...tiles(lights)],
    standing: tiles(standing),
    fallen: tiles(fallen),
  };
  return isLaidWaste(after);
}

export const EXAMPLES = {
  tour: "archer a2; Trogdor e4; Troghammer d5; knight c2; standing a4; cottage a1; blaze b2; tunnel c4 b5; direction S",
  knights: "archer a1; Trogdor e4; knight b1 b4; direction S",
  lit: "archer c3; Trogdor c3; standing c2; direction N; next EEN",
  loop: "archer c3; Trogdor a1; tunnel b3 d3; direction N",
  empty: "archer c3; direction N",
};
