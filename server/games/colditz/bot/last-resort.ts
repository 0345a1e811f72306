// When a team should stake everything on Do or Die.
import { circle } from "../../../../shared/games/colditz/board.ts";
import { stepsAt, WALK_TO_TARGET } from "../../../../shared/games/colditz/distances.ts";
import { houseRule } from "../../../../shared/games/colditz/house-rules.ts";
import { innerPows } from "../cards.ts";
import { isRace, lastDaringRound, lastRound } from "../ending.ts";
import { score, unreadCards, type Pow, type State, type Team } from "../state.ts";
import { chanceOfQuota, chanceOfWinning, lastResort } from "./estimate.ts";
import { least } from "./routes.ts";

/** A team looks no more than this many turns ahead to Do or Die. */
const FORESIGHT = 2;
/** A prisoner Outside who is this near a target will probably get there in his next turn. */
const NEARLY_HOME = 7;

export function bestRunner(state: State, team: Team): Pow | undefined {
  return least(innerPows(state, team.seat), ({ at }) => stepsAt(WALK_TO_TARGET, at));
}

/** Whether Do or Die is still open to the team, and would meet its quota. */
export function oneShort(state: State, team: Team): boolean {
  const hasCard = state.round <= lastDaringRound(state) && unreadCards(state, team.seat).length > 0;
  return team.kit && hasCard && score(state, team.seat) === state.options.quota - 1;
}

function rivalIsClosing(state: State, team: Team): boolean {
  if (!isRace(state) || houseRule(state, "alliesTogether")) return false;
  return state.pows.some(
    ({ seat, at }) =>
      seat !== team.seat &&
      at >= 0 &&
      circle(at).zone === "outside" &&
      stepsAt(WALK_TO_TARGET, at) <= NEARLY_HOME &&
      score(state, seat) === state.options.quota - 1,
  );
}

/** COL-89: whether the run is a better chance than the rounds that the team would give up for it. */
function beatsPlayingOn(state: State, team: Team, turns: number): boolean {
  if (lastDaringRound(state) === lastRound(state)) return true;
  const patient = { ...state, options: { ...state.options, noDoOrDie: true } };
  const playingOn = houseRule(state, "alliesTogether")
    ? chanceOfQuota(patient, team, team.seat)
    : chanceOfWinning(patient, team.seat);
  return lastResort(state, team, turns + 1) > playingOn;
}

/** 0 if the team should dare in this turn, 1 if in the next, and so on. Infinity while it has no such plan. */
export function turnsUntilDaring(state: State, team: Team): number {
  if (!oneShort(state, team)) return Infinity;
  if (rivalIsClosing(state, team)) return 0;
  const turns = lastDaringRound(state) - state.round;
  return turns <= FORESIGHT && beatsPlayingOn(state, team, turns) ? turns : Infinity;
}
