// What Trogdor does in phase one.
import type { Gait } from "../../../shared/games/haldo/events.ts";
import {
  canBurnTile,
  DIAGONAL,
  isEligible,
  reached,
  STRAIGHT,
  tileName,
  TILES,
  tilesOf,
  wrapped,
  type Tile,
} from "../../../shared/games/haldo/land.ts";
import { must, remove } from "../../../shared/core/lists.ts";
import { oneOf, type Offers } from "../../../shared/core/offers.ts";
import { burnTile } from "./fire.ts";
import { clash } from "./kingdom.ts";
import { has, recharge, type State, type Turn } from "./state.ts";

export const tileOffers = (tiles: readonly Tile[]): Offers | null => oneOf(tiles.map(tileName));
export const elsewhere = ({ land }: State): Tile[] => TILES.filter((tile) => tile !== land.trogdor);

export type Fuel = "tile" | "cottage" | "peasant";
export type Posture = "standing" | "fallen";

/** HAL-12 to HAL-14 */
export function fuels({ land }: State): Fuel[] {
  const found: Fuel[] = [];
  if (canBurnTile(land, land.trogdor)) found.push("tile");
  if (isEligible(land, land.trogdor)) found.push("cottage");
  if (land.standing.includes(land.trogdor)) found.push("peasant");
  return found;
}

export function burnCost(state: State, fuel: Fuel): number {
  const inForest = state.land.terrain[state.land.trogdor] === "forest";
  const free = fuel === "cottage" ? has(state, "thatcher") : fuel === "tile" && inForest && has(state, "woodcutter");
  return free ? 0 : 1;
}

export const chompCost = (state: State): number => (has(state, "cook") && !state.now.chomped ? 0 : 1);

/** HAL-15 */
export function chomp(state: State, posture: Posture, turn: Turn): void {
  const { land } = state;
  remove(land[posture], land.trogdor);
  land.meter++;
  state.now.chomped = true;
  state.tally.chomped++;
  turn.emit({ type: "chomped", tile: land.trogdor, fallen: posture === "fallen" });
  recharge(state, "chomp", turn);
}

/** HAL-11 */
export function steps(state: State): Tile[] {
  const offsets = has(state, "crookedStride") || has(state, "dancer") ? [...STRAIGHT, ...DIAGONAL] : STRAIGHT;
  const from = state.land.trogdor;
  const wraps = has(state, "roundTheWorld") || has(state, "wanderer");
  return wraps ? offsets.map((offset) => wrapped(from, offset)) : reached(from, offsets);
}

/** The other tiles of a group, for one who stands on one of them. */
function linked(group: Tile[], from: Tile): Tile[] {
  return group.includes(from) ? group.filter((tile) => tile !== from) : [];
}

/** HAL-16 */
export function burrows(state: State): Tile[] {
  const { land } = state;
  return linked([...tilesOf(land, "tunnel"), ...(has(state, "miner") ? tilesOf(land, "mountain") : [])], land.trogdor);
}

/** HAL-17 */
export function canHide(state: State): boolean {
  return state.land.terrain[state.land.trogdor] === "mountain" || has(state, "lieLow") || has(state, "skulker");
}

export function enter(state: State, to: Tile, gait: Gait, turn: Turn): void {
  const { land } = state;
  turn.emit({ type: "moved", from: land.trogdor, to, gait });
  land.trogdor = to;
  recharge(state, must(land.terrain[to]), turn);
  if (to === land.archer) recharge(state, "archer", turn);
  if (gait === "step" && has(state, "hotFeet") && canBurnTile(land, to)) burnTile(state, to, turn);
  clash(state, land.knights, turn);
}

export const isJump = (state: State): boolean => state.now.card === "peakHop" || state.now.card === "bigFlap";

/** HAL-50: the tiles that the card's once-only power could burn, or jump to. */
export function powerTargets(state: State): Tile[] {
  const { land, now } = state;
  const burnable = (tiles: readonly Tile[]): Tile[] => tiles.filter((tile) => canBurnTile(land, tile));
  switch (now.powerUsed ? null : now.card) {
    case "sideBlast":
      return burnable(reached(land.trogdor, STRAIGHT));
    case "cornerBlast":
      return burnable(reached(land.trogdor, DIAGONAL));
    case "longSpit":
      return burnable(TILES);
    case "peakHop":
      return linked(tilesOf(land, "mountain"), land.trogdor);
    case "bigFlap":
      return elsewhere(state);
    default:
      return [];
  }
}

export function usePower(state: State, tile: Tile, turn: Turn): void {
  state.now.powerUsed = true;
  turn.emit({ type: "powerUsed", seat: state.active, card: must(state.now.card) });
  if (isJump(state)) enter(state, tile, "jump", turn);
  else burnTile(state, tile, turn);
}
