import { DIRECTIONS, SIDE, type Direction } from "../../../shared/core/compass.ts";
import { barricadeAt, stepsFrom, type Cell } from "../../../shared/games/manor/house.ts";
import { must } from "../../../shared/core/lists.ts";
import { activePlayer, cellOf, isUnder, roomAt, type State, type Turn } from "./state.ts";

export const strideOf = (state: State): number => (isUnder(state, state.active, "lantern") ? 3 : 2);

/** MAN-9: a shortest route to each room that one move reaches. Routes start with the player's own room. */
export function routes(state: State): Map<Cell, Cell[]> {
  const start = cellOf(state, state.active);
  const stride = strideOf(state);
  const found = new Map([[start, [start]]]);
  for (const [cell, route] of found) {
    if (route.length > stride) break;
    for (const next of stepsFrom(state.house, cell)) if (!found.has(next)) found.set(next, [...route, next]);
  }
  found.delete(start);
  return found;
}

export function walk(state: State, to: Cell, turn: Turn): void {
  const route = must(routes(state).get(to), "route");
  activePlayer(state).at = to;
  turn.emit({ type: "walked", seat: state.active, route });
}

/** MAN-11: the doors of the player's room that are not closed already. */
export function sidesToBar(state: State): Direction[] {
  if (activePlayer(state).barricades === 0) return [];
  const cell = cellOf(state, state.active);
  return DIRECTIONS.filter((side) => roomAt(state, cell).doors & SIDE[side] && !barricadeAt(state.house, cell, side));
}

export function sidesToUnbar(state: State): Direction[] {
  return DIRECTIONS.filter((side) => barricadeAt(state.house, cellOf(state, state.active), side));
}

export function barricade(state: State, side: Direction, turn: Turn): void {
  const cell = cellOf(state, state.active);
  const room = roomAt(state, cell);
  state.house[cell] = { ...room, barred: room.barred | SIDE[side] };
  activePlayer(state).barricades--;
  turn.emit({ type: "barricaded", seat: state.active, cell, side });
}

export function unbar(state: State, facing: Direction, turn: Turn): void {
  const { cell, side } = must(barricadeAt(state.house, cellOf(state, state.active), facing), "barricade");
  const room = roomAt(state, cell);
  state.house[cell] = { ...room, barred: room.barred & ~SIDE[side] };
  turn.emit({ type: "unbarred", seat: state.active, cell, side });
}
