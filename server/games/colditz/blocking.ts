import { APPEL, circle, CIRCLES, type CircleId } from "../../../shared/games/colditz/board.ts";

/** Each Inner circle's Inner neighbours, as far as the doorways. */
const YARD = CIRCLES.map(({ zone, kind, links }) =>
  zone === "inner" && kind !== "room"
    ? links.flatMap(({ to }) => (circle(to).zone === "inner" && circle(to).kind !== "room" ? to : []))
    : [],
);

/**
 * COL-22: the circles where one more guard, with these others, would cut a room off from the Appel area. They are
 * the articulation points above a doorway in a depth-first search from the Appel area, where no guard ever stands.
 */
export function chokePoints(guards: readonly CircleId[]): Set<CircleId> {
  const chokes = new Set<CircleId>();
  const order = new Int16Array(CIRCLES.length);
  for (const id of guards) order[id] = -1;
  let clock = 0;
  let doorways = 0;

  function lowestBelow(here: CircleId): number {
    const mine = (order[here] = ++clock);
    let lowest = mine;
    if (circle(here).kind === "doorway") doorways++;
    for (const next of YARD[here] ?? []) {
      const seen = order[next] ?? 0;
      if (seen > 0) lowest = Math.min(lowest, seen);
      if (seen !== 0) continue;
      const before = doorways;
      const below = lowestBelow(next);
      if (below >= mine && doorways > before) chokes.add(here);
      lowest = Math.min(lowest, below);
    }
    return lowest;
  }

  lowestBelow(APPEL[0] ?? 0);
  return chokes;
}
