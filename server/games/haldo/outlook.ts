// How the bot judges a board. Scores are in burnt tiles.
import { DIRECTIONS } from "../../../shared/core/compass.ts";
import { movementCard, stepsOf, type March } from "../../../shared/games/haldo/cards.ts";
import {
  columnOf,
  isEligible,
  neighbours,
  NOWHERE,
  OFFSET,
  rowOf,
  TILES,
  wrapped,
  type Land,
  type Tile,
} from "../../../shared/games/haldo/land.ts";
import { nth } from "../../../shared/core/lists.ts";
import { houseRule } from "../../../shared/games/haldo/house-rules.ts";
import { sheltersFromSpin } from "./archer.ts";
import { shield } from "./damage.ts";
import { fly } from "../../../shared/games/haldo/flight.ts";
import { activePlayer, has, type State } from "./state.ts";

export const WON = 70;
const LOST = -5;
export const COTTAGE = 3;
const STANDING = 1.1;
const FALLEN = 1;
const CHARGE = 1.1;
/** What each further peasant on the meter is worth. */
const HEALTH = [3.5, 2.6, 2, 1.5, 1.2, 1, 0.8, 0.7, 0.6];

function stepsToWork(land: Land): number {
  const [x, y] = [columnOf(land.trogdor), rowOf(land.trogdor)];
  let nearest = 5;
  const consider = (tile: Tile): void => {
    nearest = Math.min(nearest, Math.abs(columnOf(tile) - x) + Math.abs(rowOf(tile) - y));
  };
  for (const tile of TILES) if (!land.burnt[tile]) consider(tile);
  for (const tile of land.cottages) if (!land.flaming.includes(tile)) consider(tile);
  land.standing.forEach(consider);
  land.fallen.forEach(consider);
  return nearest;
}

/** Burning the outskirts first leaves the rest close together. */
const TILE_WORTH = TILES.map((tile) => 1 + (8 - neighbours(tile).length) * 0.05);

export function standing(state: State): number {
  if (state.outcome) return state.outcome.winners.length > 0 ? WON : LOST;
  const { land } = state;
  let score = land.flaming.length * COTTAGE - land.standing.length * STANDING - land.fallen.length * FALLEN;
  for (const tile of TILES) if (land.burnt[tile]) score += TILE_WORTH[tile] as number;
  for (const tile of land.cottages) if (isEligible(land, tile)) score += COTTAGE / 4;
  for (let peasant = 0; peasant < land.meter; peasant++) score += HEALTH[peasant] ?? 0;
  return score + Number(activePlayer(state).charged) * CHARGE - stepsToWork(land) * 0.25;
}

/** The movement cards that could come next, in an order that owes nothing to the shuffle. */
export function unseenCards({ movement }: State): March[] {
  return (movement.pile.length > 0 ? movement.pile : movement.discards).toSorted();
}

/** By tile: the hits to expect there in phase two. */
export interface Danger {
  steel: number[];
  arrows: number[];
}

/** Plays every unseen card on the board as it stands, without Trogdor. */
export function dangerOf(state: State): Danger {
  const cards = unseenCards(state);
  const danger: Danger = { steel: TILES.map(() => 0), arrows: TILES.map(() => 0) };
  const add = (hits: number[], tile: Tile): number => (hits[tile] = nth(hits, tile) + 1 / cards.length);
  for (const path of cards) {
    const { direction } = movementCard(path);
    const land = { ...state.land, trogdor: NOWHERE };
    land.standing = land.standing.map((tile) => wrapped(tile, OFFSET[direction]));
    for (const step of stepsOf(path)) {
      const forward = (tile: Tile): Tile => wrapped(tile, OFFSET[step]);
      land.archer = forward(land.archer);
      land.knights = land.knights.map(forward);
      for (const knight of land.knights) add(danger.steel, knight);
      if (land.hammer !== null) add(danger.steel, (land.hammer = forward(land.hammer)));
    }
    if (state.options.arrows === "standard") {
      const lineOf = /[EW]$/.test(path) ? rowOf : columnOf;
      for (const tile of TILES)
        if (tile !== land.archer && lineOf(tile) === lineOf(land.archer)) add(danger.arrows, tile);
      continue;
    }
    for (const heading of DIRECTIONS) {
      const { legs, end } = fly(
        land,
        heading,
        false,
        direction,
        state.options.tunnelExit,
        houseRule(state, "piercingFlames"),
      );
      for (const { tile, turn } of end === "off" ? legs : legs.slice(0, -1)) if (!turn) add(danger.arrows, tile);
      const swept = end === "spin" ? neighbours(land.hammer ?? 0) : [];
      for (const tile of swept) if (!sheltersFromSpin(state, tile)) add(danger.steel, tile);
    }
  }
  return danger;
}

export function priceOfAHit({ land, hammerAwake, options }: State): number {
  return ([20, 9, 4.5][land.meter] ?? 2.5) + (hammerAwake || options.noTroghammer ? 0 : 2);
}

/** What ending phase one here is likely to cost. */
export function risk(state: State, danger: Danger): number {
  const { trogdor } = state.land;
  const steel = shield(state, "knight") ? 0 : nth(danger.steel, trogdor);
  const arrows = shield(state, "arrow") || has(state, "draught") ? 0 : nth(danger.arrows, trogdor);
  return (steel + arrows) * priceOfAHit(state);
}
