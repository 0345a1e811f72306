import { APPEL, circle, circleAt, circlesAt, circlesWhere } from "../../../../shared/games/colditz/board.ts";
import { FACES, HAND_LIMIT, stockSize, TUNNEL_IDS } from "../../../../shared/games/colditz/cards.ts";
import { TUNNELS } from "../../../../shared/games/colditz/plan.ts";
import { must } from "../../../../shared/core/lists.ts";
import type { Path } from "../../../../shared/core/offers.ts";
import { mayDare } from "../actions.ts";
import { arrestable, held } from "../arrests.ts";
import { cardOffers, innerPows } from "../cards.ts";
import { kitClaims } from "../claims.ts";
import { stepsAt, WALK_HOME, WALK_TO_TARGET } from "../../../../shared/games/colditz/distances.ts";
import { rulings } from "../../../../shared/games/colditz/rulings.ts";
import { releasable } from "../placing.ts";
import { FREE, occupancy, powsAbout, powWord, type State, type Team } from "../state.ts";
import { walk } from "../walking.ts";
import { worth } from "./bargains.ts";
import { Chores, projects } from "./chores.ts";
import { dashFor } from "./dash.ts";
import { bestRunner, turnsUntilDaring } from "./last-resort.ts";
import { least } from "./routes.ts";

/** The Inner circles next to the gates, where a Do or Die run is shortest. */
const STARTING_BLOCKS = circlesWhere(
  ({ zone, links }) => zone === "inner" && links.some(({ to }) => circle(to).kind === "gate"),
);

/** Do or Die is a last resort: the odds are under a half, and failure is final. */
export function beforeThrowing(state: State, team: Team): Path[] {
  const runner = bestRunner(state, team);
  const nearlyOut = powsAbout(state, team.seat).some(({ at }) => stepsAt(WALK_TO_TARGET, at) <= 8);
  const dare = runner && mayDare(state, team.seat) && turnsUntilDaring(state, team) === 0 && !nearlyOut;
  return dare ? [["do-or-die", powWord(runner)], ["throw"]] : [["throw"]];
}

export function forfeits(state: State, team: Team): Path[] {
  return [["forfeit", must(least(held(state, team.seat), (item) => -state.supply[item]))]];
}

function manTunnel(state: State, team: Team, chores: Chores): Path | null {
  const tunnel = TUNNEL_IDS.find((id) => state.tunnels[id]?.manned === false && state.tunnels[id].opener === team.seat);
  if (!tunnel) return null;
  const entrance = circleAt(TUNNELS[tunnel].entrance);
  const near = innerPows(state, team.seat).filter(({ at }) => circle(at).area === circle(entrance).area);
  return chores.head(near, circlesAt(TUNNELS[tunnel].alcoves));
}

function goHome(state: State, team: Team): Path | null {
  const taken = occupancy(state);
  for (const pow of powsAbout(state, team.seat).filter(({ parole }) => parole !== null)) {
    // Where one step keeps the protection, the walk is made when there are pips for all of it.
    const allTheWay = rulings(state).mustHurryHome || stepsAt(WALK_HOME, pow.at) <= state.pips;
    const pips = allTheWay ? state.pips : pow.left.length > 0 ? 0 : Math.min(state.pips, 2);
    const stops = walk(state, pow, pips, [], taken).stops.filter((id) => taken[id] === FREE);
    const to = least(stops, (id) => stepsAt(WALK_HOME, id) - Number(circle(id).kind === "appel"));
    if (to !== undefined && stepsAt(WALK_HOME, to) < stepsAt(WALK_HOME, pow.at))
      return ["move", powWord(pow), String(to)];
  }
  return null;
}

function freeSomeone(state: State, team: Team): Path | null {
  const [cells] = releasable(state, team.seat);
  if (!cells) return null;
  if (team.hand.includes("release")) return ["play", "release", cells];
  return state.doubles > 0 && state.pips > 0 ? ["release", cells] : null;
}

function shed(state: State, team: Team): Path {
  const useful = team.hand.find((card) => FACES[card].kind === "contraband" && cardOffers(state, team.seat, card));
  const card = must(least(team.hand, (each) => worth(state, team, each)));
  if (useful && worth(state, team, card) > 1) return ["play", useful];
  return card === "cover" && !team.covered ? ["play", card] : ["discard", card];
}

/** A turn cannot end with too many cards in hand. */
export function closing(state: State, team: Team): Path {
  return team.hand.length > HAND_LIMIT ? shed(state, team) : ["end"];
}

/** What to do with a turn's pips, the most urgent first. The caller takes as many as it needs. */
export function* allyActions(state: State, team: Team, worthABreak: number): Generator<Path | null, void, undefined> {
  const chores = new Chores(state, team);
  const [kit] = kitClaims(state, team.seat);
  if (kit) yield ["kit", kit];
  if (team.hand.includes("car") && cardOffers(state, team.seat, "car")) yield ["play", "car"];
  yield manTunnel(state, team, chores);
  yield dashFor(state, team, worthABreak)?.next ?? null;
  const inside = innerPows(state, team.seat);
  if (stockSize(team.equipment) === 0 && turnsUntilDaring(state, team) === 1) {
    if (!inside.some(({ at }) => STARTING_BLOCKS.includes(at))) yield chores.head(inside, STARTING_BLOCKS);
  } else {
    yield freeSomeone(state, team);
    yield goHome(state, team);
    yield* chores.actions();
    const runner = projects(state, team)[0]?.runner;
    const strays = inside.filter((pow) => pow !== runner && !circle(pow.at).room && arrestable(state, pow));
    yield chores.head(strays, APPEL);
  }
  const abroad = powsAbout(state, team.seat).some(({ trail }) => trail.length > 0);
  if (abroad && team.hand.includes("cover") && !team.covered) yield ["play", "cover"];
  yield closing(state, team);
}
