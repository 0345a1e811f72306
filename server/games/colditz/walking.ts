import { circle, CIRCLES, OBSTACLES } from "../../../shared/games/colditz/board.ts";
import type { CircleId, ObstacleId } from "../../../shared/games/colditz/board.ts";
import { stockSize } from "../../../shared/games/colditz/cards.ts";
import { must, nth, ranked } from "../../../shared/core/lists.ts";
import { stepsAt, WALK_HOME } from "../../../shared/games/colditz/distances.ts";
import { GUARD, occupancy, POW, teamOf, type Pow, type State } from "./state.ts";
import { affords, costOf, standingOpen } from "./tolls.ts";
import { mayUseExit } from "./tunnels.ts";

/** The shortest legal ways from one prisoner's circle, with some obstacles taken as open. */
export interface Walk {
  /** Where he may stop, nearest first. */
  stops: CircleId[];
  /** One more than the steps to each circle, and 0 for a circle out of reach. */
  marks: Uint8Array;
  /** The circle before each one that he reaches. */
  previous: Uint16Array;
  opens: readonly ObstacleId[];
  /** The closed obstacles that he came up against. */
  barred: ObstacleId[];
}

export function walkSteps(walk: Walk, to: CircleId): number {
  return (walk.marks[to] ?? 0) - 1;
}

/** With both ends. */
export function walkRoute(walk: Walk, to: CircleId): CircleId[] {
  const route = [to];
  for (let here = to; walkSteps(walk, here) > 0; route.push(here)) here = must(walk.previous[here]);
  return route.reverse();
}

/** COL-15 to COL-18, COL-30, COL-43 to COL-49, COL-52, COL-55, COL-61. */
export function walk(
  state: State,
  pow: Pow,
  pips: number,
  opens: readonly ObstacleId[] = [],
  taken = occupancy(state),
): Walk {
  const marks = new Uint8Array(CIRCLES.length);
  const result: Walk = { stops: [], marks, previous: new Uint16Array(CIRCLES.length), opens, barred: [] };
  const { kit } = teamOf(state, pow.seat);
  const open = standingOpen(state);
  const queue = [pow.at];
  marks[pow.at] = 1;
  for (const here of queue) {
    const steps = marks[here] ?? 0;
    if (steps > pips) break;
    for (const { to, obstacle, tunnel } of circle(here).links) {
      if (marks[to] || taken[to] === POW || pow.left.includes(to)) continue;
      const { kind, zone, lit } = circle(to);
      if (kind === "target" && !kit) continue;
      if (tunnel && !(zone === null || zone === "inner" ? state.tunnels[tunnel] : mayUseExit(state, pow, tunnel)))
        continue;
      if (obstacle && !opens.includes(obstacle) && !open.includes(obstacle)) {
        const homing = pow.parole !== null && stepsAt(WALK_HOME, pow.at) - steps === WALK_HOME[to];
        if (!(homing && kind === "gate")) {
          if (!result.barred.includes(obstacle)) result.barred.push(obstacle);
          continue;
        }
      }
      marks[to] = steps + 1;
      result.previous[to] = here;
      if (!lit || taken[to] === GUARD) result.stops.push(to);
      if (taken[to] !== GUARD && kind !== "target") queue.push(to);
    }
  }
  return result;
}

function cardsFor(obstacles: readonly ObstacleId[]): number {
  return obstacles.reduce((sum, id) => sum + OBSTACLES[id].cards, 0);
}

/**
 * Every circle where the prisoner may stop, with the walk that takes him there: of those that play the least
 * Equipment, the shortest (COL-18).
 */
export function reach(state: State, pow: Pow, taken = occupancy(state)): Map<CircleId, Walk> {
  const { equipment } = teamOf(state, pow.seat);
  const walks = [walk(state, pow, state.pips, [], taken)];
  const tried = new Set<string>();
  for (let index = 0; index < walks.length; index++) {
    const { opens, barred } = nth(walks, index);
    for (const obstacle of barred) {
      const more = [...opens, obstacle];
      const name = more.toSorted().join();
      if (tried.has(name) || !affords(equipment, costOf(state, more, pow))) continue;
      tried.add(name);
      walks.push(walk(state, pow, state.pips, more, taken));
    }
  }
  const best = new Map<CircleId, Walk>();
  const price = ({ opens }: Walk): number => stockSize(costOf(state, opens, pow));
  const simplestFirst = ranked(walks, ({ opens }) => -cardsFor(opens));
  for (const each of ranked(simplestFirst, (way) => -price(way))) {
    for (const to of each.stops) {
      const known = best.get(to);
      const shorter = known && walkSteps(each, to) < walkSteps(known, to);
      if (!known || (shorter && price(known) === price(each))) best.set(to, each);
    }
  }
  return best;
}
