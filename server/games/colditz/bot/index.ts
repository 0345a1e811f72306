import { stockSize } from "../../../../shared/games/colditz/cards.ts";
import { GERMAN } from "../../../../shared/games/colditz/types.ts";
import { ranked } from "../../../../shared/lists.ts";
import type { Path } from "../../../../shared/offers.ts";
import type { Seat } from "../../../../shared/play.ts";
import type { Random } from "../../../../shared/random.ts";
import type { Judgement } from "../../../engine/game.ts";
import { freeNations, isDue } from "../actions.ts";
import { powsAbout, score, teamOf, type State, type Team } from "../state.ts";
import { lastRound } from "../turns.ts";
import { allyActions, answerOffers, beforeThrowing, forfeits } from "./ally.ts";
import { projects } from "./chores.ts";
import { cardRank, Kommandant } from "./german.ts";

const CANDIDATES = 2;

/** Ending the turn is never put forward beside something better, as it throws the rest of the pips away. */
function firstFew(actions: Iterable<Path | null>): Path[] {
  const few: Path[] = [];
  for (const action of actions) {
    if (action && (action[0] !== "end" || few.length === 0) && action.join() !== few[0]?.join()) few.push(action);
    if (few.length === CANDIDATES) break;
  }
  return few;
}

function germanMoves(state: State): Path[] {
  if (!isDue(state, GERMAN)) return [];
  if (state.phase === "setup") return [["standard"]];
  if (state.phase === "throw") return [["throw"]];
  if (state.phase === "keep") return ranked(state.choice, cardRank).map((card) => ["keep", card]);
  return firstFew(new Kommandant(state).actions());
}

function allyMoves(state: State, team: Team, random: Random): Path[] {
  const answers = answerOffers(state, team);
  if (answers.length > 0 || !isDue(state, team.seat)) return answers;
  if (state.phase === "setup") return [["team", random.pick(freeNations(state))]];
  if (state.forfeit !== null) return forfeits(state, team);
  return state.phase === "throw" ? beforeThrowing(state, team) : firstFew(allyActions(state, team));
}

/** A team's escapes, with a fraction for how far the next has come. */
function progress(state: State, team: Team): number {
  if (team.out) return 0;
  const price = team.kit ? (projects(state, team)[0]?.price ?? 100) : 120;
  const hands = powsAbout(state, team.seat).length + team.hand.length + stockSize(team.equipment);
  return score(state, team.seat) + 0.9 * Math.exp(-price / 30) + hands / 200;
}

function value(state: State, seat: Seat): number {
  const time = (lastRound(state) - state.round) / state.options.rounds;
  const odds = state.teams.map((team) =>
    team.out ? 0 : Math.exp(2.5 * (progress(state, team) - state.options.quota + 0.7 + time / 2)),
  );
  return (odds[seat - 1] ?? 1) / odds.reduce((sum, each) => sum + each, 1);
}

export const bot: Judgement<State> = {
  moves: (state, seat, random) =>
    seat === GERMAN ? germanMoves(state) : allyMoves(state, teamOf(state, seat), random),
  value,
};
