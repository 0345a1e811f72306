import { areAbreast, square, THRONE_ROOM, type SquareId } from "../../../shared/games/storm/castle.ts";

type Routes = ReadonlyMap<SquareId, readonly SquareId[]>;

const KNOWN = new Map<string, Routes>();

/** STO-1, STO-2 */
function wholeMoves(from: SquareId, roll: number): Map<SquareId, readonly SquareId[]> {
  const routes = new Map<SquareId, SquareId[]>();
  const walk = (route: SquareId[], here: SquareId): void => {
    if (route.length > roll || here === THRONE_ROOM) {
      if (!routes.has(here)) routes.set(here, route);
      return;
    }
    for (const next of square(here).next) if (!route.includes(next)) walk([...route, next], next);
  };
  walk([from], from);
  return routes;
}

/** STO-27. A short move must gain a row, or a knight could step from side to side until he liked his roll. */
function movesUpTo(from: SquareId, roll: number): Routes {
  const routes = wholeMoves(from, roll);
  for (let steps = roll - 1; steps > 0; steps--) {
    for (const [to, route] of wholeMoves(from, steps)) if (!areAbreast(from, to)) routes.set(to, route);
  }
  return routes;
}

/** Each square where a move of this roll can end, with a route to it from `from`. */
export function destinations(from: SquareId, roll: number, mayStopShort = false): Routes {
  const key = `${from} ${roll} ${mayStopShort}`;
  const routes = KNOWN.get(key) ?? (mayStopShort ? movesUpTo(from, roll) : wholeMoves(from, roll));
  KNOWN.set(key, routes);
  return routes;
}
