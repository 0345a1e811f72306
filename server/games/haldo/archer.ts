import type { Direction } from "../../../shared/core/compass.ts";
import { stepsOf, type March } from "../../../shared/games/haldo/cards.ts";
import type { ArrowEvent, Ending, Leg } from "../../../shared/games/haldo/events.ts";
import { houseRule } from "../../../shared/games/haldo/house-rules.ts";
import {
  columnOf,
  hasPeasant,
  hasUnburntCottage,
  isEligible,
  neighbours,
  OFFSET,
  rowOf,
  tileName,
  wrapped,
  type Tile,
} from "../../../shared/games/haldo/land.ts";
import { remove, unique } from "../../../shared/core/lists.ts";
import { checkVictory, hurt } from "./damage.ts";
import { burnCottage, ignite } from "./fire.ts";
import { fly } from "../../../shared/games/haldo/flight.ts";
import { invoke, type State, type Turn } from "./state.ts";

const HEADINGS: Direction[] = ["N", "S", "E", "W"];

const written = ({ tile, exit, flaming }: Leg): string => `${exit ? ">" : ""}${tileName(tile)}${flaming ? "*" : ""}`;

export const copyArrow = (arrow: ArrowEvent): ArrowEvent => ({
  ...arrow,
  tiles: [...arrow.tiles],
  legs: arrow.legs.map((leg) => ({ ...leg })),
  burns: [...arrow.burns],
});

/** HAL-40. Under HAL-59 an earlier runner may have taken the peasant with him. */
function hitPeasant(state: State, { tile, flaming }: Leg, turn: Turn): void {
  const { land } = state;
  if (land.standing.includes(tile)) {
    if (flaming) return ignite(state, tile, turn);
    remove(land.standing, tile);
    land.fallen.push(tile);
    turn.emit({ type: "felled", tile });
  } else if (flaming && land.fallen.includes(tile)) {
    remove(land.fallen, tile);
    land.void++;
    turn.emit({ type: "cremated", tile });
  }
}

/** HAL-60 */
export function sheltersFromSpin(state: State, tile: Tile): boolean {
  return houseRule(state, "cottageShelter") && hasUnburntCottage(state.land, tile);
}

/** HAL-44 */
function spin(state: State, turn: Turn): void {
  const tile = state.land.trogdor;
  if (sheltersFromSpin(state, tile)) turn.emit({ type: "shielded", from: "spin", tile, by: "cottage" });
  else hurt(state, "spin", turn);
}

function strike(state: State, end: Ending, last: Leg, turn: Turn): void {
  switch (end) {
    case "peasant":
      return hitPeasant(state, last, turn);
    case "cottage":
      if (last.flaming && isEligible(state.land, last.tile)) burnCottage(state, last.tile, turn);
      return;
    case "spin":
      if (neighbours(last.tile).includes(state.land.trogdor)) spin(state, turn);
      return;
    case "Trogdor":
      return hurt(state, "arrow", turn);
    case "loop":
    case "off":
  }
}

/** HAL-33, HAL-34, HAL-39, HAL-59 */
export function looseVolley(state: State, deflection: Direction, turn: Turn): void {
  const { land } = state;
  const from = land.archer;
  const lit = from === land.trogdor;
  const piercing = houseRule(state, "piercingFlames");
  turn.emit({ type: "volley", tile: from, lit });
  for (const heading of HEADINGS) {
    if (state.outcome) return;
    const { legs, end } = fly(land, heading, lit, deflection, state.options.tunnelExit, piercing);
    const pierced = piercing ? legs.filter(({ tile, flaming }) => flaming && hasPeasant(land, tile)) : [];
    const burns = unique(legs.filter(({ tile, flaming }) => flaming && !land.burnt[tile]).map(({ tile }) => tile));
    for (const tile of burns) land.burnt[tile] = true;
    state.tally.arrowBurns += burns.length;
    const missed = land.hidden && legs.some(({ tile }) => tile === land.trogdor);
    const arrow: ArrowEvent = { type: "arrow", heading, tiles: legs.map(written), end, from, lit, legs, burns, missed };
    state.volley.push(copyArrow(arrow));
    turn.emit(arrow);
    for (const leg of pierced) hitPeasant(state, leg, turn);
    const last = legs.at(-1);
    if (last) strike(state, end, last, turn);
    checkVictory(state);
  }
}

/** HAL-32 */
function shootStraight(state: State, path: March, turn: Turn): void {
  const { archer, trogdor } = state.land;
  const axis = /[EW]$/.test(path) ? "row" : "column";
  const lineOf = axis === "row" ? rowOf : columnOf;
  turn.emit({ type: "shot", tile: archer, axis });
  if (archer !== trogdor && lineOf(archer) === lineOf(trogdor)) hurt(state, "arrow", turn);
}

/** HAL-31 */
export function archerActs(state: State, path: March, deflection: Direction, turn: Turn): void {
  const { land } = state;
  const route = [land.archer];
  for (const direction of stepsOf(path)) route.push((land.archer = wrapped(land.archer, OFFSET[direction])));
  turn.emit({ type: "archerMarched", path, route });
  if (invoke(state, "draught", turn)) return;
  if (state.options.arrows === "haldo") looseVolley(state, deflection, turn);
  else shootStraight(state, path, turn);
}
