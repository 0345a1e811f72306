import { circle, GONE } from "../../../shared/games/colditz/board.ts";
import { EQUIPMENT } from "../../../shared/games/colditz/cards.ts";
import type { TargetId } from "../../../shared/games/colditz/plan.ts";
import { GERMAN } from "../../../shared/games/colditz/view.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Outcome, Seat } from "../../../shared/core/play.ts";
import { giveBack } from "./arrests.ts";
import { descend, onFoot, WALK_TO_TARGET } from "../../../shared/games/colditz/distances.ts";
import { houseRule } from "../../../shared/games/colditz/house-rules.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { roundLimit } from "./options.ts";
import { lift } from "./placing.ts";
import { escape } from "./prisoners.ts";
import { inCells, score, teamOf, unreadCards, type Pow, type State, type Turn } from "./state.ts";
import { checkTunnels } from "./tunnels.ts";

export const ENDINGS = ["quota", "most", "held", "foiled", "resigned"] as const;

/** COL-92. */
export function eliminate(state: State, seat: Seat, how: "died" | "resigned", turn: Turn): void {
  const team = teamOf(state, seat);
  turn.emit({ type: "eliminated", seat, died: how === "died" });
  for (const pow of state.pows) if (pow.seat === seat) lift(state, pow, GONE, turn);
  for (const item of EQUIPMENT) giveBack(state, seat, item, team.equipment[item]);
  state.opportunityDeck.unshift(...team.hand.splice(0));
  Object.assign(team, { out: how, kit: false, covered: false, permits: false, draft: { give: [], want: [] } });
  if (state.forfeit === seat) state.forfeit = null;
  checkTunnels(state, (opener) => opener === seat, turn);
}

/** COL-87 to COL-91. He stops throwing once he is there. */
export function doOrDie(state: State, pow: Pow, turn: Turn): void {
  const { seat } = pow;
  const card = nth(unreadCards(state, seat), 0);
  let ahead = descend(WALK_TO_TARGET, pow.at, onFoot);
  card.dared = true;
  turn.emit({ type: "dared", seat, pow: pow.id, throws: card.doOrDie, distance: ahead.length - 1 });
  for (let thrown = 0; thrown < card.doOrDie && ahead.length > 1; thrown++) {
    const dice = [turn.random.die(), turn.random.die()];
    const route = ahead.slice(0, nth(dice, 0) + nth(dice, 1) + 1);
    ahead = ahead.slice(route.length - 1);
    turn.emit({ type: "dashed", seat, pow: pow.id, dice, route, left: ahead.length - 1 });
  }
  if (ahead.length > 1) eliminate(state, seat, "died", turn);
  else escape(state, pow, circle(nth(ahead, 0)).area as TargetId, ["doOrDie"], turn);
}

/** COL-95. Infinity while nothing sets one. */
export function lastRound(state: State): number {
  return state.timeUp ? state.round : (roundLimit(state, state.options) ?? Infinity);
}

/** COL-89: the last round in which Do or Die may be tried. */
export function lastDaringRound(state: State): number {
  return state.options.noDoOrDie ? 0 : lastRound(state) - rulings(state).roundsWithoutDaring;
}

/** COL-94, COL-121: a game with no limit has no full length, and nor has one in which the Allies are not rivals. */
export function isRace({ options }: State): boolean {
  if (houseRule({ options }, "alliesTogether")) return true;
  return options.length === "race" || (options.rounds === "off" && options.timeLimit === "off");
}

/** COL-92, COL-121: those who share a win of the Allies as a side. */
export function alliesLeft(state: State): Seat[] {
  return state.teams.flatMap((team) => (team.out === "resigned" ? [] : team.seat));
}

/** COL-93 to COL-97, COL-121. `stopped` says that the last round is over. */
export function verdict(state: State, stopped: boolean): Outcome | null {
  const { quota } = state.options;
  const tallies = state.teams.map(({ seat }) => ({
    seat,
    escaped: score(state, seat),
    remaining: state.pows.filter((pow) => pow.seat === seat && (pow.at >= 0 || inCells(pow))).length,
  }));
  const most = Math.max(...tallies.map(({ escaped }) => escaped));
  const winners = tallies.flatMap(({ seat, escaped }) => (escaped === most ? seat : []));
  if (most >= quota) {
    if (houseRule(state, "alliesTogether")) return { winners: alliesLeft(state), reason: "quota" };
    const tied = winners.length > 1 && !rulings(state).tiesShared;
    if (isRace(state) && !tied) return { winners, reason: "quota" };
    if (!stopped && tallies.some(({ remaining }) => remaining > 0)) return null;
    return tied ? { winners: [], reason: "tied" } : { winners, reason: "most" };
  }
  if (tallies.every(({ escaped, remaining }) => escaped + remaining < quota))
    return { winners: [GERMAN], reason: "foiled" };
  return stopped ? { winners: [GERMAN], reason: "held" } : null;
}
