import { APPEL } from "../../../../shared/games/colditz/board.ts";
import { EQUIPMENT, PARTS, stockSize, type Part } from "../../../../shared/games/colditz/cards.ts";
import { stepsAt } from "../../../../shared/games/colditz/distances.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import { allActions } from "../../../../shared/core/offers.ts";
import type { Seat } from "../../../../shared/core/play.ts";
import type { Goal } from "../../../engine/goals.ts";
import { partsOn, symbolUnder } from "../claims.ts";
import { powsAbout, teamOf, type State } from "../state.ts";
import {
  affordable,
  ascending,
  cardsOf,
  errands,
  intoRooms,
  pipsLeft,
  playing,
  stepsOf,
  sum,
  toSign,
} from "./walks.ts";

/** With more, there are too many ways to Equipment to search. */
const MOST_PIPS = 14;

function partsMissing(state: State, seat: Seat): Part[] {
  const onCards = teamOf(state, seat).hand.flatMap(partsOn);
  return PARTS.filter(
    (part) => !onCards.includes(part) && !powsAbout(state, seat).some((pow) => symbolUnder(pow) === part),
  );
}

export const kit: Goal<State> = {
  count: (state, seat) => Number(seat !== GERMAN && teamOf(state, seat).kit),
  ceiling(state, seat) {
    if (seat === GERMAN) return 0;
    const walks = partsMissing(state, seat).map((part) => stepsOf(powsAbout(state, seat), toSign(part))[0] ?? 0);
    const left = walks.length - cardsOf(state, seat, "errand");
    return Number(teamOf(state, seat).kit || affordable(walks, pipsLeft(state, seat)) >= left);
  },
  tries(state, seat, offers) {
    const [claims, missing] = [allActions(offers, ["kit"]), partsMissing(state, seat)];
    if (claims.length > 0) return claims.slice(0, 1);
    return [
      ...intoRooms(state, seat, missing),
      ...errands(offers, missing),
      ...allActions(offers, ["claim"]),
      ...playing(offers, ["sprint"]),
    ];
  },
  // The shortest walk that covers one more part.
  looks: (state, seat) => -100 * partsMissing(state, seat).length + pipsLeft(state, seat),
  suits: (state, seat) => seat !== GERMAN && partsMissing(state, seat).length >= 2,
};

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
    const free = cardsOf(state, seat, "contraband") + cardsOf(state, seat, "errand");
    return owned(state, seat) + free + affordable(costs, pipsLeft(state, seat));
  },
  tries: (state, seat, offers) => [
    ...intoRooms(state, seat, [...EQUIPMENT]),
    ...errands(offers, [...EQUIPMENT]),
    ...allActions(offers, ["claim"]),
    ...playing(offers, ["sprint", "contraband"]),
  ],
  // The shortest walk into a room with Equipment, best of all one that completes a pair.
  looks(state, seat) {
    const inRooms = EQUIPMENT.map((item) => powsAbout(state, seat).filter((pow) => symbolUnder(pow) === item).length);
    const pairs = sum(inRooms.map((men) => 3 * Math.floor(men / 2) + (men % 2)));
    return 400 * owned(state, seat) + 100 * pairs + pipsLeft(state, seat);
  },
  least: 2,
  suits: (state, seat) =>
    seat !== GERMAN &&
    cardsOf(state, seat, "contraband") + cardsOf(state, seat, "errand") === 0 &&
    pipsLeft(state, seat) <= MOST_PIPS,
};
