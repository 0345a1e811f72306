import { HAND_LIMIT } from "../../../../shared/games/colditz/cards.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import { nth, ranked } from "../../../../shared/core/lists.ts";
import type { Path } from "../../../../shared/core/offers.ts";
import type { Seat } from "../../../../shared/core/play.ts";
import type { Random } from "../../../../shared/core/random.ts";
import type { Judgement } from "../../../engine/game.ts";
import { freeNations, isDue } from "../actions.ts";
import { handOf, teamOf, type State, type Team } from "../state.ts";
import { allyActions, beforeThrowing, forfeits } from "./ally.ts";
import { answerOffers, haggle } from "./bargains.ts";
import { Cordon } from "./cordon.ts";
import { lastTurn, patientActions } from "./daring.ts";
import { exposed, worthABreak } from "./dash.ts";
import { chanceOfWinning } from "./estimate.ts";
import { cardRank, Kommandant } from "./german.ts";
import { PRICES, reason } from "./reasons.ts";

const CANDIDATES = 2;
/** With no more pips than this left, a careless player may not trouble to spend them. */
const LOOSE_CHANGE = 7;

/** Ending the turn is not among them unless there is nothing else. */
function firstFew(actions: Iterable<Path | null>, most: number): Path[] {
  const few: Path[] = [];
  for (const action of actions) {
    if (action && (action[0] !== "end" || few.length === 0) && action.join() !== few[0]?.join()) few.push(action);
    if (few.length === most) break;
  }
  return few;
}

/** The most urgent actions, and last the slip of stopping early. Nobody overlooks a man who has broken cover. */
function spending(state: State, actions: Iterable<Path | null>): Path[] {
  const few = firstFew(actions, CANDIDATES);
  const quiet = !state.pows.some(({ at }) => at >= 0 && exposed(at));
  const mayStop = quiet && state.pips <= LOOSE_CHANGE && handOf(state, state.active).length <= HAND_LIMIT;
  return mayStop && few[0]?.[0] !== "end" ? [...few, ["end"]] : few;
}

function germanMoves(state: State): Path[] {
  if (!isDue(state, GERMAN)) return [];
  if (state.phase === "setup") return [["standard"]];
  if (state.phase === "throw") return [["throw"]];
  if (state.phase === "keep") return ranked(state.choice, cardRank).map((card) => ["keep", card]);
  return spending(state, new Kommandant(state).actions());
}

function allyMoves(state: State, team: Team, random: Random): Path[] {
  const answers = answerOffers(state, team);
  if (answers.length > 0 || !isDue(state, team.seat)) return answers;
  if (state.phase === "setup") return [["team", random.pick(freeNations(state))]];
  if (state.forfeit !== null) return forfeits(state, team);
  return state.phase === "throw"
    ? [...haggle(state, team), ...beforeThrowing(state, team)]
    : spending(state, allyActions(state, team, worthABreak(state)));
}

function moves(state: State, seat: Seat, random: Random): Path[] {
  return seat === GERMAN ? germanMoves(state) : allyMoves(state, teamOf(state, seat), random);
}

/** The German keeps a cordon, and an Ally waits for a good break and makes the most of Do or Die. All else is as usual. */
function expert(state: State, seat: Seat, random: Random): Path {
  const team = seat === GERMAN ? null : teamOf(state, seat);
  const usual = (): Path => nth(moves(state, seat, random), 0);
  if (state.forfeit !== null || (team && answerOffers(state, team).length > 0)) return usual();
  if (state.phase === "throw") return (team && lastTurn(state, team)) ?? usual();
  if (state.phase !== "move") return usual();
  return nth(firstFew(team ? patientActions(state, team) : new Cordon(state).actions(), 1), 0);
}

export const bot: Judgement<State> = {
  moves,
  expert,
  value: chanceOfWinning,
  reason,
  prices: PRICES,
  ignores: ["prompt.waiting"],
};
