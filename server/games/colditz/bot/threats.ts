// How near a team is to each way out, and what a guard would do about it. Delays are in pips.
import { circle, circlesWhere, type CircleId } from "../../../../shared/games/colditz/board.ts";
import { EQUIPMENT, stockSize, type Stock } from "../../../../shared/games/colditz/cards.ts";
import { ROOMS } from "../../../../shared/games/colditz/plan.ts";
import { rulings } from "../../../../shared/games/colditz/rulings.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import { nth } from "../../../../shared/core/lists.ts";
import type { Seat } from "../../../../shared/core/play.ts";
import { FAR, onFoot, stepsAt, stepsTo } from "../../../../shared/games/colditz/distances.ts";
import { contrabandYield } from "../cards.ts";
import { powsAbout, type State, type Team } from "../state.ts";
import { shortfall } from "../tolls.ts";
import { exposed, holdsTunnel, means } from "./dash.ts";
import { routes, type Route } from "./routes.ts";

/** A way out that is this much further off counts for 1/e as much. */
export const PATIENCE = 18;
const DELAY = { card: 16, soldOut: 40, digging: 14 };
/** Two men this many steps from a room in all have made no start on its Equipment. */
const FETCHING = 16;
/** The share of a threat that gets past one guard, and two. Past one, it takes a Diversion. */
const PAST_GUARDS = {
  unseen: { one: 0.15, two: 0.03 },
  diversion: { one: 0.85, two: 0.15 },
  none: { one: 0.25, two: 0.2 },
};
/** The chance that a hand which cannot be seen holds the Staff Car. */
const UNSEEN_CAR = 0.2;
/** So near the window, a lone guard can be cleared by a decoy, and this much more gets past him. */
const DECOY = { steps: 4, share: 0.15 };

const TO_ROOMS = EQUIPMENT.map((item) => ({
  item,
  field: stepsTo(
    circlesWhere(({ room }) => room !== null && ROOMS[room].symbol === item),
    onFoot,
  ),
}));

export interface Threat {
  /** How pressing it would be with no guard in the way. */
  weight: number;
  /** The circles ahead of the runner where a guard closes it. */
  chokes: CircleId[];
  route: Route;
  past: { one: number; two: number };
}

/** A team's Equipment as the viewer knows it, with a fraction for each card that two men are on their way to claim. */
export function stockInView(state: State, team: Team, viewer: Seat): Stock {
  const stock = viewer === team.seat ? means(state, team) : { ...team.equipment };
  const men = powsAbout(state, team.seat).filter(({ at }) => circle(at).zone === "inner");
  for (const { item, field } of TO_ROOMS) {
    const [first = FAR, second = FAR] = men.map(({ at }) => stepsAt(field, at)).sort((a, b) => a - b);
    if (state.supply[item] > 0) stock[item] += 0.8 * Math.max(0, 1 - (first + second) / FETCHING);
  }
  return stock;
}

/** The Equipment that the German should reckon with: what he sees, and the Contraband that such a hand holds on average. */
export function stockSuspected(state: State, team: Team): Stock {
  const stock = stockInView(state, team, GERMAN);
  const deck = rulings(state).opportunity;
  const cards = Object.values(deck).reduce((sum, { count }) => sum + count, 0);
  for (const item of EQUIPMENT) {
    const held = (team.hand.length * deck[`contraband-${item}`].count) / cards;
    stock[item] += Math.min(held * contrabandYield(state, item), state.supply[item]);
  }
  return stock;
}

/** The chance that the team holds what the route needs besides Equipment. */
function likelihood(state: State, team: Team, viewer: Seat, { car, tunnel }: Route): number {
  const hand = viewer === team.seat ? team.hand : null;
  if (car) return hand ? Number(hand.includes("car")) : UNSEEN_CAR;
  if (!tunnel || state.tunnels[tunnel]) return 1;
  return hand?.includes(`tunnel-${tunnel}`) ? Math.exp(-DELAY.digging / PATIENCE) : 0;
}

/** One for each route that a man in shelter could take. */
export function threatsOf(state: State, team: Team, viewer: Seat, stock = stockInView(state, team, viewer)): Threat[] {
  const men = powsAbout(state, team.seat).filter(
    (pow) => pow.parole === null && !exposed(pow.at) && !holdsTunnel(state, pow),
  );
  const past = PAST_GUARDS[viewer !== team.seat ? "unseen" : team.hand.includes("diversion") ? "diversion" : "none"];
  return routes().flatMap((route) => {
    const likely = men.length > 0 ? likelihood(state, team, viewer, route) : 0;
    if (likely === 0) return [];
    const { at } = men.reduce((best, pow) => (route.steps(pow.at) < route.steps(best.at) ? pow : best));
    if (route.steps(at) === FAR) return [];
    const short = shortfall(stock, route.ahead(at));
    const soldOut = EQUIPMENT.some((item) => short[item] > state.supply[item]);
    const delay = route.steps(at) + stockSize(short) * DELAY.card + (soldOut ? DELAY.soldOut : 0);
    const chokes = route.chokes.filter((choke) => route.steps(choke) < route.steps(at));
    return { weight: likely * Math.exp(-delay / PATIENCE), chokes, route, past };
  });
}

/** What is left of a threat with guards on these circles, and perhaps on one more. */
export function unchecked(threat: Threat, guarded: readonly CircleId[], more?: CircleId): number {
  const { weight, chokes, route, past } = threat;
  const [first, second] = chokes.filter((choke) => choke === more || guarded.includes(choke));
  if (first === undefined) return weight;
  if (second !== undefined) return weight * past.two;
  const nearWindow = route.steps(nth(route.stages, 0)) - route.steps(first) <= DECOY.steps;
  return weight * (past.one + (nearWindow ? (1 - past.one) * DECOY.share : 0));
}

/** How much of the threats one more guard would check, on each circle where he would check any. */
export function openings(threats: readonly Threat[], guarded: readonly CircleId[]): Map<CircleId, number> {
  const gains = new Map<CircleId, number>();
  for (const threat of threats) {
    const now = unchecked(threat, guarded);
    for (const choke of threat.chokes) {
      if (!guarded.includes(choke)) gains.set(choke, (gains.get(choke) ?? 0) + now - unchecked(threat, guarded, choke));
    }
  }
  return gains;
}
