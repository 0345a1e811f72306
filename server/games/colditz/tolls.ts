// COL-41, COL-42: what a prisoner's way through gates, drops and wire costs his team.
import { OBSTACLES, type ObstacleId } from "../../../shared/games/colditz/board.ts";
import { emptyStock, EQUIPMENT, type Stock } from "../../../shared/games/colditz/cards.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { giveBack } from "./arrests.ts";
import type { Pow, State, Turn } from "./state.ts";

/** The obstacles that anyone of the team now passes for nothing. */
export function standingOpen(state: State): readonly ObstacleId[] {
  return rulings(state).cardServesEachPrisoner ? [] : state.opened;
}

/** The cards played this turn that have not yet served this prisoner. */
export function credit({ played }: State, pow?: Pow): Stock {
  const rest = emptyStock();
  if (played) for (const item of EQUIPMENT) rest[item] = played[item] - (pow?.served?.[item] ?? 0);
  return rest;
}

/** The cards that the obstacles take, beyond those in a stock. */
export function shortfall(stock: Stock, obstacles: readonly ObstacleId[]): Stock {
  const short = emptyStock();
  for (const id of obstacles) short[OBSTACLES[id].needs] += OBSTACLES[id].cards;
  for (const item of EQUIPMENT) short[item] = Math.max(0, short[item] - stock[item]);
  return short;
}

/** The cards that must be played for a prisoner to pass these obstacles. */
export function costOf(state: State, obstacles: readonly ObstacleId[], pow?: Pow): Stock {
  const open = standingOpen(state);
  const closed = obstacles.filter((id) => !open.includes(id));
  return shortfall(credit(state, pow), closed);
}

export function affords(stock: Stock, cost: Stock): boolean {
  return EQUIPMENT.every((item) => cost[item] <= stock[item]);
}

/** Plays what the obstacle takes, for a prisoner who is passing it or ahead of any. */
export function open(state: State, seat: Seat, obstacle: ObstacleId, turn: Turn, pow?: Pow): void {
  const { needs, cards } = OBSTACLES[obstacle];
  const spent = costOf(state, [obstacle], pow)[needs];
  giveBack(state, seat, needs, spent);
  if (rulings(state).cardServesEachPrisoner) {
    (state.played ??= emptyStock())[needs] += spent;
    if (pow) (pow.served ??= emptyStock())[needs] += cards;
  }
  if (!state.opened.includes(obstacle)) state.opened.push(obstacle);
  turn.emit({ type: "opened", seat, obstacle, ...(spent < cards && { spent }) });
}

export function closeAll(state: State): void {
  state.opened = [];
  delete state.played;
  for (const pow of state.pows) delete pow.served;
}
