import { square, THRONE_ROOM, type SquareId } from "../../../shared/games/storm/castle.ts";

const KNOWN = new Map<string, ReadonlyMap<SquareId, readonly SquareId[]>>();

/** STO-1, STO-2: each square where a move of this roll can end, with a route to it from `from`. */
export function destinations(from: SquareId, roll: number): ReadonlyMap<SquareId, readonly SquareId[]> {
  const known = KNOWN.get(`${from} ${roll}`);
  if (known) return known;
  const routes = new Map<SquareId, SquareId[]>();
  const walk = (route: SquareId[], here: SquareId): void => {
    if (route.length > roll || here === THRONE_ROOM) {
      if (!routes.has(here)) routes.set(here, route);
      return;
    }
    for (const next of square(here).next) if (!route.includes(next)) walk([...route, next], next);
  };
  walk([from], from);
  KNOWN.set(`${from} ${roll}`, routes);
  return routes;
}
