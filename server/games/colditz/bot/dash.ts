import { circle, type CircleId } from "../../../../shared/games/colditz/board.ts";
import { EQUIPMENT, FACES, type Stock } from "../../../../shared/games/colditz/cards.ts";
import { rulings } from "../../../../shared/games/colditz/rulings.ts";
import { must, range, ranked } from "../../../../shared/core/lists.ts";
import type { Path } from "../../../../shared/core/offers.ts";
import { FAR } from "../../../../shared/games/colditz/distances.ts";
import { contrabandYield } from "../cards.ts";
import { lastRound } from "../ending.ts";
import {
  FREE,
  guardsAbout,
  guardWord,
  occupancy,
  powsAbout,
  powWord,
  type Guard,
  type Pow,
  type State,
  type Team,
} from "../state.ts";
import { walk, walkRoute, walkSteps } from "../walking.ts";
import { affords, costOf } from "../tolls.ts";
import { getaway, leadOf, pipsBehind } from "./chase.ts";
import { guardMayStand, least, routes, type Route } from "./routes.ts";

/** A run that stops inside the perimeter can still be cut off from the front. */
export const STILL_INSIDE = 0.3;

/** A team's Equipment, with the Contraband in its hand. */
export function means(state: State, team: Team): Stock {
  const stock = { ...team.equipment };
  for (const card of team.hand) {
    const face = FACES[card];
    if (face.kind !== "contraband") continue;
    const { item } = face;
    stock[item] = Math.min(stock[item] + contrabandYield(state, item), team.equipment[item] + state.supply[item]);
  }
  return stock;
}

export function exposed(id: CircleId): boolean {
  return (
    circle(id).zone === "outside" || (circle(id).zone === "outer" && (guardMayStand(id) || circle(id).kind === "gate"))
  );
}

/** The Contraband that must come out of the hand before a prisoner can go along a route to a circle. */
export function contrabandFor(state: State, team: Team, route: Route, pow: Pow, to: CircleId): Path | null {
  const crossed = route.ahead(pow.at).filter((id) => !route.ahead(to).includes(id));
  const cost = costOf(state, crossed, pow);
  const item = EQUIPMENT.find((each) => cost[each] > team.equipment[each]);
  return item ? ["play", `contraband-${item}`] : null;
}

interface Dash {
  chance: number;
  toGo: number;
  next: Path;
}

export function diversions({ hand }: Team): number {
  return hand.filter((card) => card === "diversion").length;
}

/** The guards who close the way, and then the nearest to it, for as long as each Diversion makes the lead longer. */
function toDivert(state: State, team: Team, blockers: Guard[], trail: CircleId[]): Guard[] {
  const others = guardsAbout(state).filter((guard) => guard.pursues === null && !blockers.includes(guard));
  const nearest = ranked(others, ({ at }) => -pipsBehind(at, trail));
  const choices = range(diversions(team) - blockers.length + 1).map((more) => [...blockers, ...nearest.slice(0, more)]);
  return must(least(choices, (guards) => -leadOf(state, trail, guards)));
}

function dashAlong(state: State, team: Team, route: Route, pow: Pow): Dash | null {
  const blockers = route.blockers(state, pow.at);
  if (blockers.length > diversions(team) || blockers.some(({ pursues }) => pursues !== null)) return null;
  const taken = occupancy(state);
  for (const { at } of blockers) taken[at] = FREE;
  const pips = state.pips + rulings(state).sprintPips * team.hand.filter((card) => card === "sprint").length;
  const way = walk(state, pow, pips, route.ahead(pow.at), taken);
  let to = pow.at;
  for (const stop of way.stops) if (taken[stop] === FREE && route.steps(stop) < route.steps(to)) to = stop;
  if (to === pow.at || !exposed(to)) return null;
  const toGo = route.steps(to);
  const trail = [...pow.trail, ...walkRoute(way, to).slice(1)].filter((id) => circle(id).zone !== "inner");
  const diverted = toGo === 0 ? blockers : toDivert(state, team, blockers, trail);
  const lead = leadOf(state, trail, diverted);
  const chance = toGo === 0 ? 1 : getaway(lead, toGo) * (circle(to).zone === "outside" ? 1 : STILL_INSIDE);
  const [guard] = diverted;
  const next =
    (guard && ["play", "diversion", guardWord(guard)]) ??
    contrabandFor(state, team, route, pow, to) ??
    (walkSteps(way, to) > state.pips ? ["play", "sprint"] : ["move", powWord(pow), String(to)]);
  return { chance, toGo, next };
}

/** The best run for a target: one under way, or a break with at least the chance `needed` of getting away. */
export function dashFor(state: State, team: Team, needed: number): Dash | null {
  if (!team.kit) return null;
  const stock = means(state, team);
  let best: Dash | null = null;
  for (const pow of powsAbout(state, team.seat)) {
    if (pow.parole !== null) continue;
    const running = exposed(pow.at);
    for (const route of routes()) {
      if (route.steps(pow.at) === FAR || (route.car && !team.hand.includes("car"))) continue;
      if (!running && route.steps(pow.at) > state.pips + 2 * rulings(state).sprintPips + (route.car ? 0 : 15)) continue;
      if (!running && route.tunnel && !state.tunnels[route.tunnel]?.manned) continue;
      if (!affords(stock, costOf(state, route.ahead(pow.at), pow))) continue;
      const option = dashAlong(state, team, route, pow);
      if (!option || (!running && option.chance < needed) || (!running && holdsTunnel(state, pow))) continue;
      if (!best || option.chance - option.toGo / 1000 > best.chance - best.toGo / 1000) best = option;
    }
  }
  return best;
}

/** The chance of getting away that makes a break worth its Equipment. It falls as time runs out. */
export function worthABreak(state: State): number {
  return Math.min(0.4, (lastRound(state) - state.round) / 50 + 0.02);
}

/** Whether he is one of the pair in the alcoves of his own team's tunnel. */
export function holdsTunnel(state: State, pow: Pow): boolean {
  const { tunnel, links } = circle(pow.at);
  return tunnel !== null && links.length === 1 && state.tunnels[tunnel]?.opener === pow.seat;
}
