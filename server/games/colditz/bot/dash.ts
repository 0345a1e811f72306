import { circle, type CircleId } from "../../../../shared/games/colditz/board.ts";
import { BONUS_PIPS, EQUIPMENT, FACES, stockSize, type Stock } from "../../../../shared/games/colditz/cards.ts";
import type { Path } from "../../../../shared/core/offers.ts";
import { FAR } from "../../../../shared/games/colditz/distances.ts";
import { FREE, guardWord, occupancy, powsAbout, powWord, type Pow, type State, type Team } from "../state.ts";
import { lastRound } from "../turns.ts";
import { walk, walkRoute, walkSteps } from "../walking.ts";
import { getaway, leadOf } from "./chase.ts";
import { guardMayStand, routes, shortfall, type Route } from "./routes.ts";

/** A run that stops inside the perimeter can still be cut off from the front. */
export const STILL_INSIDE = 0.3;

/** A team's Equipment, with the Contraband in its hand. */
export function means(state: State, team: Team): Stock {
  const stock = { ...team.equipment };
  for (const card of team.hand) {
    const face = FACES[card];
    if (face.kind === "contraband" && state.supply[face.item] > stock[face.item] - team.equipment[face.item])
      stock[face.item]++;
  }
  return stock;
}

export function exposed(id: CircleId): boolean {
  return (
    circle(id).zone === "outside" || (circle(id).zone === "outer" && (guardMayStand(id) || circle(id).kind === "gate"))
  );
}

/** The Contraband that must come out of the hand before a prisoner can go from one circle of a route to another. */
export function contrabandFor(state: State, team: Team, route: Route, from: CircleId, to: CircleId): Path | null {
  const crossed = route.ahead(from).filter((id) => !route.ahead(to).includes(id) && !state.opened.includes(id));
  const short = shortfall(team.equipment, crossed);
  const item = EQUIPMENT.find((each) => short[each] > 0);
  return item ? ["play", `contraband-${item}`] : null;
}

interface Dash {
  chance: number;
  toGo: number;
  next: Path;
}

function dashAlong(state: State, team: Team, route: Route, pow: Pow): Dash | null {
  const [blocker = null, another] = route.blockers(state, pow.at);
  if (another || (blocker && (blocker.pursues !== null || !team.hand.includes("diversion")))) return null;
  const taken = occupancy(state);
  if (blocker) taken[blocker.at] = FREE;
  const pips = state.pips + BONUS_PIPS * team.hand.filter((card) => card === "sprint").length;
  const way = walk(state, pow, pips, route.ahead(pow.at), taken);
  let to = pow.at;
  for (const stop of way.stops) if (taken[stop] === FREE && route.steps(stop) < route.steps(to)) to = stop;
  if (to === pow.at || !exposed(to)) return null;
  const toGo = route.steps(to);
  const lead = leadOf(state, [...pow.trail, ...walkRoute(way, to).slice(1)], blocker);
  const chance = toGo === 0 ? 1 : getaway(lead, toGo) * (circle(to).zone === "outside" ? 1 : STILL_INSIDE);
  const next =
    (blocker && ["play", "diversion", guardWord(blocker)]) ??
    contrabandFor(state, team, route, pow.at, to) ??
    (walkSteps(way, to) > state.pips ? ["play", "sprint"] : ["move", powWord(pow), String(to)]);
  return { chance, toGo, next };
}

/** The next action of the best run for a target: one under way, or a break that the dice have made worth trying. */
export function dash(state: State, team: Team, worthABreak: number): Path | null {
  if (!team.kit) return null;
  const stock = means(state, team);
  const needed = Math.min(worthABreak, (lastRound(state) - state.round) / 50 + 0.02);
  let best: Dash | null = null;
  for (const pow of powsAbout(state, team.seat)) {
    if (pow.parole !== null) continue;
    const running = exposed(pow.at);
    for (const route of routes()) {
      if (route.steps(pow.at) === FAR || (route.car && !team.hand.includes("car"))) continue;
      if (!running && route.steps(pow.at) > state.pips + 2 * BONUS_PIPS + (route.car ? 0 : 15)) continue;
      if (!running && route.tunnel && !state.tunnels[route.tunnel]?.manned) continue;
      const unpaid = route.ahead(pow.at).filter((id) => !state.opened.includes(id));
      if (stockSize(shortfall(stock, unpaid)) > 0) continue;
      const option = dashAlong(state, team, route, pow);
      if (!option || (!running && option.chance < needed) || (!running && holdsTunnel(state, pow))) continue;
      if (!best || option.chance - option.toGo / 1000 > best.chance - best.toGo / 1000) best = option;
    }
  }
  return best?.next ?? null;
}

/** Whether he is one of the pair in the alcoves of his own team's tunnel. */
export function holdsTunnel(state: State, pow: Pow): boolean {
  const { tunnel, links } = circle(pow.at);
  return tunnel !== null && links.length === 1 && state.tunnels[tunnel]?.opener === pow.seat;
}
