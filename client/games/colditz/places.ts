import { must, nth, range, ranked, unique } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { circle, CIRCLES, OBSTACLES, TARGETS, type CircleId } from "../../../shared/games/colditz/board.ts";
import { emptyStock, EQUIPMENT, stockSize, type Stock } from "../../../shared/games/colditz/cards.ts";
import {
  descend,
  FAR,
  onFoot,
  rangeFrom,
  stepsAt,
  stepsTo,
  type LinkTest,
} from "../../../shared/games/colditz/distances.ts";
import type { Table } from "../../../shared/games/colditz/view.ts";
import { circleName, say } from "../../../shared/games/colditz/words.ts";
import type { Measure, Places } from "../../kit/game.ts";
import { ownerOf } from "./layout.ts";

interface Way {
  route: CircleId[];
  cost: Stock;
}

function costOf(route: CircleId[]): Stock {
  const crossed = route
    .slice(1)
    .flatMap((to, step) => circle(nth(route, step)).links.find((link) => link.to === to)?.obstacle ?? []);
  const cost = emptyStock();
  for (const id of unique(crossed)) cost[OBSTACLES[id].needs] += OBSTACLES[id].cards;
  return cost;
}

/** For each choice of Equipment, a shortest way. Other pieces are left out, since they will have moved by then. */
function waysOfAPrisoner({ tunnels }: Table, from: CircleId, goals: readonly CircleId[]): Way[] {
  return range(2 ** EQUIPMENT.length).flatMap((choice) => {
    const items = EQUIPMENT.filter((_, index) => choice & (1 << index));
    const allowed: LinkTest = ({ obstacle, tunnel }) =>
      (obstacle === null || items.includes(OBSTACLES[obstacle].needs)) && (tunnel === null || tunnels[tunnel] !== null);
    const field = stepsTo(goals, allowed);
    if (stepsAt(field, from) === FAR) return [];
    const route = descend(field, from, allowed);
    return { route, cost: costOf(route) };
  });
}

/** A guard in pursuit follows over walls and wire, so those are no bar here. */
function nearestGuard({ guards }: Table, to: CircleId): Phrase {
  const field = rangeFrom(to);
  const steps = Math.min(FAR, ...guards.filter((at) => at >= 0).map((at) => stepsAt(field, at)));
  return steps < FAR ? say("ruler.guard", { steps }) : say("ruler.noGuard");
}

function measureGuard(from: CircleId, to: CircleId | null): Measure {
  const field = to === null ? null : stepsTo([to], onFoot);
  if (!field || stepsAt(field, from) === FAR) return { phrase: say(field ? "ruler.noWay" : "ruler.pick"), routes: [] };
  const route = descend(field, from, onFoot);
  return { phrase: say("ruler.onFoot", { steps: route.length - 1 }), routes: [route.map(String)] };
}

/** The shortest way that the prisoner's team can pay for, or else the one for which it lacks the fewest cards. */
function measure(table: Table, fromPlace: string, toPlace: string | null): Measure {
  const [from, to] = [Number(fromPlace), toPlace === null ? null : Number(toPlace)];
  if (table.guards.includes(from)) return measureGuard(from, to);
  const pow = table.pows.indexOf(from);
  const held = pow < 0 ? null : nth(table.teams, ownerOf(table, pow) - 1).equipment;
  const lacking = ({ cost }: Way): number =>
    held ? EQUIPMENT.reduce((sum, item) => sum + Math.max(0, cost[item] - held[item]), 0) : 0;
  const ways = waysOfAPrisoner(table, from, to === null ? TARGETS : [to]);
  const [best] = ranked(ways, (way) => -FAR * lacking(way) - way.route.length - stockSize(way.cost) / FAR);
  if (!best) return { phrase: say("ruler.noWay"), routes: [] };
  const { route, cost } = best;
  const items = EQUIPMENT.flatMap((item) => (cost[item] > 0 ? say(`count.${item}`, { count: cost[item] }) : []));
  const guard = nearestGuard(table, must(route.at(-1)));
  const way = say("ruler.way", { steps: route.length - 1, count: items.length, items, guard, lacking: lacking(best) });
  return { phrase: to === null ? say("ruler.out", { way }) : way, routes: [route.map(String)] };
}

export const places: Places<Table> = {
  all: CIRCLES.map(({ id }) => String(id)),
  name: (place) => circleName(Number(place)),
  measure,
};
