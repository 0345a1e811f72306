import { APPEL } from "../../../../shared/games/colditz/board.ts";
import { EQUIPMENT, stockSize } from "../../../../shared/games/colditz/cards.ts";
import { stepsAt } from "../../../../shared/games/colditz/distances.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import { sum } from "../../../../shared/core/lists.ts";
import { allActions } from "../../../../shared/core/offers.ts";
import type { Seat } from "../../../../shared/core/play.ts";
import type { Goal } from "../../../engine/goals.ts";
import { symbolUnder } from "../claims.ts";
import { powsAbout, teamOf, type State } from "../state.ts";
import {
  affordable,
  ascending,
  cardsOf,
  intoRooms,
  pipsLeft,
  playing,
  stepsOf,
  toSign,
  travelsLight,
} from "./walks.ts";

/** With more, there are too many ways to Equipment to search. */
const MOST_PIPS = 14;

const owned = (state: State, seat: Seat): number => (seat === GERMAN ? 0 : stockSize(teamOf(state, seat).equipment));

export const equipment: Goal<State> = {
  count: owned,
  ceiling(state, seat) {
    if (seat === GERMAN) return 0;
    // A pair that has claimed is back in the Appel area, and can set out again.
    const costs = EQUIPMENT.flatMap((item) => {
      const fromAppel = Math.min(...APPEL.map((at) => stepsAt(toSign(item), at)));
      const [a = 0, b = 0, c = 0, d = 0] = ascending([
        ...stepsOf(powsAbout(state, seat), toSign(item)),
        ...Array<number>(4).fill(fromAppel),
      ]);
      return [a + b, c + d + Number(c > 0)];
    });
    return owned(state, seat) + affordable(costs, pipsLeft(state, seat));
  },
  tries: (state, seat, offers) => [
    ...intoRooms(state, seat, [...EQUIPMENT]),
    ...allActions(offers, ["claim"]),
    ...playing(offers, ["sprint"]),
  ],
  // The shortest walk into a room with Equipment, best of all one that completes a pair.
  looks(state, seat) {
    const inRooms = EQUIPMENT.map((item) => powsAbout(state, seat).filter((pow) => symbolUnder(pow) === item).length);
    const pairs = sum(inRooms.map((men) => 3 * Math.floor(men / 2) + (men % 2)));
    return 400 * owned(state, seat) + 100 * pairs + pipsLeft(state, seat);
  },
  least: 2,
  // Contraband and Errands would make it too easy.
  suits: (state, seat) =>
    travelsLight(state, seat) &&
    cardsOf(state, seat, "contraband") + cardsOf(state, seat, "errand") === 0 &&
    pipsLeft(state, seat) <= MOST_PIPS,
};
