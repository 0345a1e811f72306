import { columnOf, rowOf, TILES, type Land, type Tile } from "../../../shared/games/haldo/land.ts";
import type { State } from "./state.ts";

const stepsBetween = (a: Tile, b: Tile): number => Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));

/** In log-odds. Every peasant counts against the dragon, even on the meter, since they all come back to repair. */
export function landOdds(land: Land): number {
  const green = TILES.filter((tile) => !land.burnt[tile]);
  const lonely = green.filter((tile) => !green.some((other) => stepsBetween(tile, other) === 1));
  const cottages = land.cottages.length - land.flaming.length;
  const work = 0.03 * green.length + 0.3 * Math.sqrt(green.length) + 0.06 * lonely.length + 0.22 * cottages;
  const peasants = 0.25 * land.standing.length + 0.4 * land.fallen.length + 0.08 * land.meter;
  // With nobody left to eat, nothing is repaired, but the next hit is the last.
  const alone = land.meter + land.standing.length === 0 ? 0.5 - 0.08 * green.length : 0;
  return 2.3 - work - peasants + alone;
}

/**
 * The chance of winning. `cards` is how much better than usual the cards in hand are, in burnt tiles.
 * The weights are rounded from logistic fits to matches of two `normal` bots.
 */
export function chanceOfWinning({ land, players, hammerAwake }: State, cards: number): number {
  const charged = players.filter((player) => player.charged).length;
  return 1 / (1 + Math.exp(-(landOdds(land) + 0.1 * cards + 0.07 * charged - (hammerAwake ? 0.55 : 0))));
}
