/** CHI-5, by open sides: straight, corner, T, cross and dead end. */
export const MAP_TILES = {
  NS: { plain: 7, chance: 2, trap: 1, chest: 0 },
  NE: { plain: 5, chance: 3, trap: 1, chest: 0 },
  NEW: { plain: 5, chance: 2, trap: 1, chest: 1 },
  NESW: { plain: 3, chance: 1, trap: 1, chest: 0 },
  S: { plain: 0, chance: 0, trap: 0, chest: 3 },
};

/** CHI-38. A Parry has no cost because it is held, not played. */
export const ATTACK_CARDS = {
  shove: { count: 3, cost: 2 },
  drag: { count: 1, cost: 4 },
  cosh: { count: 1, cost: 3 },
  informer: { count: 2, cost: 2 },
  alarm: { count: 1, cost: 3 },
  "shifting-walls": { count: 2, cost: 2 },
  pickpocket: { count: 1, cost: 2 },
  stash: { count: 2, cost: 1 },
  parry: { count: 3, cost: null },
} as const;
export type AttackCard = keyof typeof ATTACK_CARDS;

/** CHI-39: the "?" cards. */
export const CHANCE_CARDS = {
  "loose-stones": { count: 3 },
  clatter: { count: 1 },
  "second-wind": { count: 3 },
  contraband: { count: 2 },
  "twisted-ankle": { count: 2 },
  "wrong-turn": { count: 2 },
  "grinding-walls": { count: 1 },
  "change-of-watch": { count: 2 },
} as const;
export type ChanceCard = keyof typeof CHANCE_CARDS;

/** CHI-40 */
export const CHEST_CARDS = {
  pick: { count: 3 },
  empty: { count: 1 },
  boots: { count: 1 },
  tabard: { count: 1 },
} as const;
export type ChestCard = keyof typeof CHEST_CARDS;

/** CHI-7 */
export const TILE_COST = 3;
/** CHI-35 */
export const HAND_LIMIT = 2;
/** CHI-16 */
export const CHEST_LIMIT = 2;
/** CHI-23 */
export const MAX_GUARDS = 4;
export const GUARD_MOVES = 5;
