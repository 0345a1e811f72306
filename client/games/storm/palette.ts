import type { Scene } from "../../../shared/games/storm/scenes.ts";

/** World pixels to one unit of the castle's layout. */
export const CELL = 64;
export const RADIUS = 0.46 * CELL;
/** The whole page, in units. */
export const PAGE = { left: -0.9, top: -1.7, width: 17.3, height: 18.7 };

export const INK = 0x3a2616;
export const VELLUM = 0xf3e6c4;
export const GOLD = 0xd9a62e;
export const LAPIS = 0x24468f;
export const VERMILION = 0xb5321f;
export const VERDIGRIS = 0x2f7050;
export const STONE = 0xdcc3ab;

/** Red for a fight, blue for a find, and green for a meeting that could go either way. */
export const SCENE_COLOURS: Record<Scene, number> = {
  door: VERDIGRIS,
  guardhouse: VERDIGRIS,
  servants: VERDIGRIS,
  combat: VERMILION,
  monster: 0x6b2d78,
  barracks: VERMILION,
  kitchen: LAPIS,
  armoury: LAPIS,
  dungeon: LAPIS,
  hiding: LAPIS,
  throne: 0x8e1b2c,
  cell: 0x4a4440,
};
