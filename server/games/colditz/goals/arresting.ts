import { circle, INNER_POSTS, OUTER_POSTS, type CircleId } from "../../../../shared/games/colditz/board.ts";
import { BONUS_PIPS } from "../../../../shared/games/colditz/cards.ts";
import { rangeFrom, stepsAt } from "../../../../shared/games/colditz/distances.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import { allActions, nextWords } from "../../../../shared/core/offers.ts";
import type { Goal } from "../../../engine/goals.ts";
import { arrestable, held } from "../arrests.ts";
import { reserve } from "../guards.ts";
import { guardsAbout, type Pow, type State } from "../state.ts";
import { affordable } from "./walks.ts";

const quarry = (state: State): Pow[] => state.pows.filter((pow) => arrestable(state, pow));
const pipsLeft = ({ pips, security }: State): number =>
  pips + BONUS_PIPS * security.filter((card) => card === "alarm").length;

function leastPips(state: State, { at }: Pow): number {
  const steps = (from: CircleId): number => stepsAt(rangeFrom(at), from);
  const posted = [...INNER_POSTS, ...OUTER_POSTS].map((post) => 1 + steps(post));
  return Math.min(...posted, ...guardsAbout(state).map((guard) => steps(guard.at)));
}

export const arrest: Goal<State> = {
  count: ({ arrests }) => arrests,
  ceiling(state, seat) {
    const costs = seat === GERMAN ? quarry(state).map((pow) => leastPips(state, pow)) : [];
    return state.arrests + affordable(costs, pipsLeft(state));
  },
  tries(state, _seat, offers) {
    const places = quarry(state).map(({ at }) => at);
    const isNearer = (post: CircleId): boolean =>
      quarry(state).some(
        (pow) => stepsAt(rangeFrom(pow.at), post) < Math.min(pipsLeft(state), leastPips(state, pow) + 3),
      );
    const cards = nextWords(offers, ["play"]).filter((card) => card === "alarm" || card.startsWith("search"));
    return [
      ...allActions(offers, ["move"]).filter(([, , to]) => places.includes(Number(to))),
      ...(reserve(state) ? allActions(offers, ["post"]).filter(([, post]) => isNearer(Number(post))) : []),
      ...cards.map((card) => ["play", card]),
    ];
  },
  // The arrest that costs least.
  looks: (state) => 100 * state.arrests + pipsLeft(state),
  least: 2,
  share: 0.45,
  // Beyond the Inner zone, an arrest waits for an Ally with two kinds of Equipment to choose which he loses.
  suits: (state) => quarry(state).every(({ at, seat }) => circle(at).zone === "inner" || held(state, seat).length <= 1),
};
