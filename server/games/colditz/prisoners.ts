import { circle, ESCAPED, OBSTACLES, type CircleId, type ObstacleId } from "../../../shared/games/colditz/board.ts";
import { keysOf, stockSize } from "../../../shared/games/colditz/cards.ts";
import type { TargetId } from "../../../shared/games/colditz/plan.ts";
import type { Means } from "../../../shared/games/colditz/view.ts";
import { must, nth, unique } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { arrest } from "./arrests.ts";
import { stepsAt, WALK_HOME } from "../../../shared/games/colditz/distances.ts";
import { houseRule } from "../../../shared/games/colditz/house-rules.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { eraseTrail, lift } from "./placing.ts";
import { FREE, occupancy, powsAbout, score, teamOf, type Pow, type State, type Turn } from "./state.ts";
import { affords, costOf, open } from "./tolls.ts";
import { checkTunnels } from "./tunnels.ts";
import { reach, walk, walkRoute } from "./walking.ts";

/** What the team can pay to open, and one of its prisoners could get to this turn (COL-64). */
export function openable(state: State, seat: Seat, taken = occupancy(state)): ObstacleId[] {
  const { equipment } = teamOf(state, seat);
  const affordable = keysOf(OBSTACLES).filter((id) => {
    const cost = costOf(state, [id]);
    return stockSize(cost) > 0 && affords(equipment, cost);
  });
  if (affordable.length === 0) return [];
  const barred = powsAbout(state, seat).flatMap((pow) => walk(state, pow, state.pips, [], taken).barred);
  return affordable.filter((id) => barred.includes(id));
}

function meansOf(trail: readonly CircleId[]): Means[] {
  const links = trail.slice(1).map((to, index) => must(circle(nth(trail, index)).links.find((link) => link.to === to)));
  return unique(links.flatMap(({ kind, obstacle }): Means[] => (kind !== "walk" ? [kind] : obstacle ? ["gate"] : [])));
}

/** COL-55, COL-122. */
export function escape(state: State, pow: Pow, target: TargetId, by: Means[], turn: Turn): void {
  const { seat } = pow;
  const means = [...meansOf(pow.trail), ...by];
  state.escapes.push({ seat, target, means, round: state.round });
  turn.emit({ type: "escaped", seat, pow: pow.id, target, means: [...means], total: score(state, seat) + 1 });
  if (houseRule(state, "kitEach")) teamOf(state, seat).kit = false;
  lift(state, pow, ESCAPED, turn);
}

function endParole(pow: Pow, turn: Turn): void {
  pow.parole = null;
  turn.emit({ type: "paroleEnded", seat: pow.seat, circle: pow.at });
}

/** COL-17, COL-33, COL-62. */
function step(state: State, pow: Pow, to: CircleId, turn: Turn): void {
  const from = pow.at;
  const { zone } = circle(to);
  pow.left.push(from);
  pow.at = to;
  if (zone === "inner" || zone === null) {
    pow.parole = null;
    eraseTrail(state, pow, turn);
    return;
  }
  pow.trail.push(...(pow.trail.length === 0 ? [from, to] : [to]));
  if (pow.parole !== null && stepsAt(WALK_HOME, to) >= stepsAt(WALK_HOME, from)) endParole(pow, turn);
}

export function movePow(state: State, pow: Pow, to: CircleId, turn: Turn): void {
  const way = must(reach(state, pow).get(to));
  const route = walkRoute(way, to);
  for (const obstacle of way.opens) open(state, pow.seat, obstacle, turn, pow);
  state.pips -= route.length - 1;
  turn.emit({ type: "powMoved", seat: pow.seat, pow: pow.id, route });
  for (const next of route.slice(1)) step(state, pow, next, turn);
  const guard = state.guards.find(({ at }) => at === to);
  if (guard) arrest(state, pow, guard, true, turn);
  else if (circle(to).kind === "target") escape(state, pow, circle(to).area as TargetId, [], turn);
  checkTunnels(state, () => false, turn);
}

/** COL-62: those whose protection would end with this turn. */
export function dawdlers(state: State, seat: Seat): Pow[] {
  return powsAbout(state, seat).filter(({ at, parole, left }) => {
    if (parole === null) return false;
    const idle = parole !== state.round && left.length === 0;
    const taken = occupancy(state);
    const homewards = circle(at).links.filter(({ to }) => stepsAt(WALK_HOME, to) < stepsAt(WALK_HOME, at));
    const hasRoom = homewards.some(({ to }) => taken[to] === FREE);
    return rulings(state).mustHurryHome ? idle || (hasRoom && state.pips > 0) : idle && hasRoom;
  });
}

export function endDawdling(state: State, seat: Seat, turn: Turn): void {
  for (const pow of dawdlers(state, seat)) endParole(pow, turn);
}
