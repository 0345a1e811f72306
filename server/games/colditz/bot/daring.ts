// The hard Ally: it breaks only on a good lead, and when it is one escape short it readies Do or Die in good time.
import { circle, type CircleId } from "../../../../shared/games/colditz/board.ts";
import { stepsAt, WALK_TO_TARGET } from "../../../../shared/games/colditz/distances.ts";
import { ranked } from "../../../../shared/core/lists.ts";
import type { Path } from "../../../../shared/core/offers.ts";
import { mayDare } from "../actions.ts";
import { arrestable } from "../arrests.ts";
import { innerPows } from "../cards.ts";
import { daringChance, TURN_PIPS } from "../odds.ts";
import { rulings } from "../../../../shared/games/colditz/rulings.ts";
import { FREE, occupancy, powWord, type Pow, type State, type Team } from "../state.ts";
import { walk, walkSteps } from "../walking.ts";
import { lastRound } from "../ending.ts";
import { allyActions, closing } from "./ally.ts";
import { dashFor } from "./dash.ts";
import { bestRunner, oneShort, turnsUntilDaring } from "./last-resort.ts";
import { least } from "./routes.ts";

/** The chance that the best placed of the men who can be arrested is left alone, then the second, and so on. */
const LEFT_ALONE = [0.25, 0.3, 0.25, 0.1];
/** The chance of getting away that a break needs: with time in hand, and when its pips could go on readying Do or Die. */
const WORTH_A_BREAK = { early: 0.6, late: 0.35 };
/** Each round that is left adds this to what a break needs, and Do or Die in reserve counts as so many rounds more. */
const PATIENCE = { perRound: 1 / 15, least: 0.02, reserve: 6 };
const TURNS_TO_READY = 2;

const runOf = (at: CircleId): number => stepsAt(WALK_TO_TARGET, at);

/** The steps that Do or Die is likely to need, once the German has had his turn at these men. */
function likelyRun(state: State, men: readonly Pow[]): number {
  const runs = men.map((pow) => ({ steps: runOf(pow.at), safe: !arrestable(state, pow) }));
  const longest = Math.max(...runs.map(({ steps }) => steps));
  const sure = Math.min(longest + 1, ...runs.flatMap(({ steps, safe }) => (safe ? steps : [])));
  const hopes = ranked(
    runs.filter(({ steps }) => steps < sure),
    ({ steps }) => -steps,
  );
  return hopes.reduce((run, { steps }, place) => run - (LEFT_ALONE[place] ?? 0) * (sure - steps), sure);
}

/** The move that takes most off that run for each pip. */
function takeMarks(state: State, team: Team): Path | null {
  const men = innerPows(state, team.seat);
  const taken = occupancy(state);
  const now = likelyRun(state, men);
  const moves = men.flatMap((pow, index) => {
    const way = walk(state, pow, state.pips, [], taken);
    return way.stops
      .filter((to) => taken[to] === FREE && circle(to).zone === "inner" && runOf(to) < runOf(pow.at))
      .map((to) => ({
        pow,
        to,
        gain: now - likelyRun(state, men.with(index, { ...pow, at: to })),
        pips: walkSteps(way, to),
      }));
  });
  const best = least(moves, ({ gain, pips }) => -gain / (pips + 1));
  return best && best.gain > 0 ? ["move", powWord(best.pow), String(best.to)] : null;
}

function* readying(state: State, team: Team): Generator<Path | null, void, undefined> {
  yield dashFor(state, team, WORTH_A_BREAK.late)?.next ?? null;
  yield takeMarks(state, team);
  const sprinting = { ...state, pips: state.pips + rulings(state).sprintPips };
  if (team.hand.includes("sprint") && takeMarks(sprinting, team)) yield ["play", "sprint"];
  if (team.hand.includes("cover") && !team.covered) yield ["play", "cover"];
  yield closing(state, team);
}

/** What to do with a turn's pips, the most urgent first. */
export function patientActions(state: State, team: Team): Iterable<Path | null> {
  const turnsBefore = turnsUntilDaring(state, team);
  if (turnsBefore > 0 && turnsBefore <= TURNS_TO_READY) return readying(state, team);
  const rounds = lastRound(state) - state.round + (oneShort(state, team) ? PATIENCE.reserve : 0);
  return allyActions(state, team, Math.min(WORTH_A_BREAK.early, PATIENCE.least + rounds * PATIENCE.perRound));
}

/** In a last turn with one escape to go: Do or Die, unless the dice are likelier to take a man all the way. */
export function lastTurn(state: State, team: Team): Path | null {
  if (turnsUntilDaring(state, team) > 0) return null;
  const runner = bestRunner(state, team);
  if (!runner || !mayDare(state, team.seat)) return ["throw"];
  const getsOut = (pips: number): boolean => dashFor({ ...state, phase: "move", pips }, team, 1)?.chance === 1;
  const running = TURN_PIPS.reduce((sum, odds, pips) => sum + (odds > 0 && getsOut(pips) ? odds : 0), 0);
  return running > daringChance(state, runOf(runner.at)) ? ["throw"] : ["do-or-die", powWord(runner)];
}
