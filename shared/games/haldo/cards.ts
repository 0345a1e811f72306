import { DIRECTIONS, turned, type Direction } from "../../core/compass.ts";
import { must, nth } from "../../core/lists.ts";

/** HAL-50. For a match, read the action points through `printedAp`. */
export const ACTION_CARDS = {
  ironScales: { count: 2, ap: 4 },
  crookedStride: { count: 2, ap: 4 },
  sideBlast: { count: 2, ap: 4 },
  cornerBlast: { count: 2, ap: 4 },
  rampage: { count: 2, ap: 7 },
  stomp: { count: 3, ap: 6 },
  parry: { count: 2, ap: 5 },
  duck: { count: 2, ap: 5 },
  roundTheWorld: { count: 2, ap: 5 },
  lieLow: { count: 2, ap: 5 },
  peakHop: { count: 2, ap: 5 },
  longSpit: { count: 2, ap: 4 },
  bigFlap: { count: 2, ap: 3 },
  hotFeet: { count: 2, ap: 4 },
} as const;
export type ActionCard = keyof typeof ACTION_CARDS;

/** HAL-51 */
export const TROGHAMMER_CARDS = 7;
export type DeckCard = ActionCard | "troghammer";

/** HAL-53 */
export const KEEPERS = [
  "drummer",
  "salter",
  "wrecker",
  "wanderer",
  "dancer",
  "skulker",
  "miner",
  "cook",
  "thatcher",
  "woodcutter",
  "gambler",
  "crier",
] as const;
export type Keeper = (typeof KEEPERS)[number];

/** HAL-54: each Item, and what recharges it. */
export const ITEMS = {
  stew: "forest",
  ring: "cottageBurns",
  sling: "repair",
  signpost: "damage",
  spit: "lake",
  buckler: "chomp",
  dummy: "archer",
  lure: "tunnel",
  bell: "mountain",
  horn: "ignition",
  draught: "hide",
  biscuit: "never",
} as const;
export type Item = keyof typeof ITEMS;
export type Recharge = (typeof ITEMS)[Item];

/** Anything that bends the rules for a turn. */
export type Power = ActionCard | Keeper | Item;

/** Directions in a row, such as "NNE". No two movement cards have the same one, so it also names the card. */
export type March = string;
export const stepsOf = (march: March): Direction[] => [...march] as Direction[];

export type MovementCard = { count: number; direction: Direction; repair: boolean; path: March };

const SHAPES = "NNE NENE NNWWS NWW NNNE NEENN NEN NWNW NNESE NNN NEES NWWNN NNWW".split(" ");
/** The first card with a count of 1, 2, 3 and 4. */
const COUNT_STEPS = [4, 16, 34, 48];

/** HAL-52 */
export const MOVEMENT_CARDS: readonly MovementCard[] = SHAPES.flatMap((shape, s) =>
  DIRECTIONS.map((_, r) => ({
    count: COUNT_STEPS.filter((first) => first <= s * 4 + r).length,
    direction: nth(DIRECTIONS, (s + r) % 4),
    repair: s % 2 === 1,
    path: stepsOf(shape)
      .map((step) => turned(step, r))
      .join(""),
  })),
);

const BY_PATH = new Map(MOVEMENT_CARDS.map((card) => [card.path, card]));
export const movementCard = (path: March): MovementCard => must(BY_PATH.get(path), "movement card");
