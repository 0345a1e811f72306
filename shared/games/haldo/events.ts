import type { Direction } from "../../core/compass.ts";
import type { Seat } from "../../core/play.ts";
import type { ActionCard, Item, Keeper, March, MovementCard, Power } from "./cards.ts";
import type { Tile } from "./land.ts";

export type Ending = "off" | "peasant" | "cottage" | "spin" | "Trogdor" | "loop";

/** One tile that an arrow enters, and what happens to the arrow there. */
export interface Leg {
  tile: Tile;
  /** It came out of a tunnel here. */
  exit: boolean;
  flaming: boolean;
  /** Where a knight sent it. */
  turn: Direction | null;
}

export interface Flight {
  legs: Leg[];
  end: Ending;
}

export interface ArrowEvent extends Flight {
  type: "arrow";
  /** At launch. */
  heading: Direction;
  /** The legs as the worked examples write them: "b3", ">b5" for a tunnel exit, "c2*" when flaming. */
  tiles: string[];
  from: Tile;
  /** Whether Trogdor lit it at launch. */
  lit: boolean;
  /** The tiles that it newly burnt. */
  burns: Tile[];
  /** Whether it passed over Trogdor in hiding. */
  missed: boolean;
}

export type Harm = "knight" | "hammer" | "spin" | "arrow";
export type Gait = "step" | "burrow" | "jump";

export type HaldoEvent =
  | ArrowEvent
  | { type: "keeperChosen"; seat: Seat; keeper: Keeper }
  | { type: "turnBegan"; seat: Seat; round: number }
  | { type: "cardDrawn"; seat: Seat; card: ActionCard }
  | { type: "cardChosen"; seat: Seat; card: ActionCard; played: boolean; ap: number }
  | { type: "moved"; from: Tile; to: Tile; gait: Gait }
  | { type: "tileBurnt"; tile: Tile; from: Tile }
  | { type: "cottageBurnt"; tile: Tile }
  | { type: "chomped"; tile: Tile; fallen: boolean }
  | { type: "hid"; tile: Tile }
  | { type: "powerUsed"; seat: Seat; card: ActionCard }
  | { type: "itemUsed"; seat: Seat; item: Item }
  | { type: "recharged"; seat: Seat; item: Item }
  /** A power changed what would have happened by itself. */
  | { type: "powerApplied"; power: Power }
  | { type: "lured"; from: Tile; to: Tile; hammer: boolean }
  | { type: "summoned"; from: Tile; to: Tile }
  | { type: "revived" }
  | { type: "movementDrawn"; card: MovementCard }
  | { type: "spawned"; tile: Tile; count: number }
  | { type: "peasantsWalked"; direction: Direction; repaired: Tile[] }
  /** Step `step`, from 0, of a march by every knight, or by the Troghammer `alone`. */
  | { type: "marched"; path: March; step: number; alone: boolean }
  | { type: "cottageRepaired"; tile: Tile }
  | { type: "archerMarched"; path: March; route: Tile[] }
  | { type: "volley"; tile: Tile; lit: boolean }
  | { type: "shot"; tile: Tile; axis: "row" | "column" }
  | { type: "felled"; tile: Tile }
  | { type: "cremated"; tile: Tile }
  | { type: "ignited"; tile: Tile }
  /** `route` starts where the peasant caught fire. `burns` and `lights` are the tiles and cottages newly burnt. */
  | { type: "ran"; path: March; route: Tile[]; burns: Tile[]; lights: Tile[]; fate: "void" | "meter" | "doused" }
  | { type: "damaged"; by: Harm; tile: Tile; fatal: boolean }
  | { type: "shielded"; from: Harm; tile: Tile; by: Power | "hiding" }
  | { type: "hammerWoke" }
  | { type: "hammerDrawn"; seat: Seat; arrives: boolean }
  /** One of the five paths of the last stand. `route` starts where Trogdor stood. */
  | { type: "raged"; path: March; route: Tile[] }
  | { type: "retired"; seat: Seat };
