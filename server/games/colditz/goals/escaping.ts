import { CAR, OBSTACLES, TARGETS } from "../../../../shared/games/colditz/board.ts";
import { emptyStock, EQUIPMENT, FACES, TUNNEL_IDS, type Equipment } from "../../../../shared/games/colditz/cards.ts";
import { stepsAt, type Field } from "../../../../shared/games/colditz/distances.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import { ranked, sum } from "../../../../shared/core/lists.ts";
import { allActions, nextWords } from "../../../../shared/core/offers.ts";
import type { Seat } from "../../../../shared/core/play.ts";
import type { Goal } from "../../../engine/goals.ts";
import { contrabandYield } from "../cards.ts";
import { isRace } from "../ending.ts";
import { guardsAbout, guardWord, powsAbout, powWord, score, teamOf, type State } from "../state.ts";
import { credit } from "../tolls.ts";
import { affordable, cardsOf, fieldTo, intoRooms, pipsLeft, playing, stepsOf, toSign, travelsLight } from "./walks.ts";

/** With more, there are too many ways to search. */
const MOST_PIPS = 26;

const pairSteps = (state: State, seat: Seat, item: Equipment): number =>
  sum(stepsOf(powsAbout(state, seat), toSign(item)).slice(0, 2));

const asTheCrowFlies = (): Field =>
  fieldTo(
    "crow",
    () => TARGETS,
    ({ kind }) => kind !== "tunnel",
  );

/** The kinds of Equipment for which a pair could go, and leave a runner enough pips. */
function claimable(state: State, seat: Seat): Equipment[] {
  const [nearest = 0] = stepsOf(powsAbout(state, seat), asTheCrowFlies());
  return EQUIPMENT.filter((item) => nearest + pairSteps(state, seat, item) <= pipsLeft(state, seat));
}

/** By the ways for which the team has the cards, or could get them in time. */
function toTarget(state: State, seat: Seat): Field {
  const { hand, equipment } = teamOf(state, seat);
  const smuggled = hand.map((card) => FACES[card]).flatMap((face) => (face.kind === "contraband" ? face.item : []));
  const toCome = [
    ...claimable(state, seat),
    ...smuggled.flatMap((item) => Array<Equipment>(contrabandYield(state, item)).fill(item)),
  ];
  const stock = emptyStock();
  for (const item of EQUIPMENT)
    stock[item] = Math.min(2, equipment[item] + credit(state)[item] + toCome.filter((each) => each === item).length);
  const tunnels = TUNNEL_IDS.filter((id) => state.tunnels[id]);
  const byCar = hand.includes("car");
  return fieldTo(
    JSON.stringify([stock, tunnels, byCar]),
    () => (byCar ? [...TARGETS, CAR] : TARGETS),
    ({ obstacle, tunnel }) =>
      tunnel ? tunnels.includes(tunnel) : !obstacle || stock[OBSTACLES[obstacle].needs] >= OBSTACLES[obstacle].cards,
  );
}

export const out: Goal<State> = {
  count: (state, seat) => score(state, seat),
  ceiling(state, seat) {
    if (seat === GERMAN || !teamOf(state, seat).kit) return 0;
    const steps = stepsOf(powsAbout(state, seat), toTarget(state, seat));
    return score(state, seat) + affordable(steps, pipsLeft(state, seat));
  },
  tries(state, seat, offers) {
    const [field, pips] = [toTarget(state, seat), pipsLeft(state, seat)];
    const runners = powsAbout(state, seat).filter(({ at }) => stepsAt(field, at) <= pips);
    const inTheWay = guardsAbout(state).filter(({ at }) => stepsAt(field, at) < pips);
    // A runner goes all the way, or as near as he can, or gives himself up to clear the way for another.
    const runs = runners.flatMap((pow) => {
      const stops = nextWords(offers, ["move", powWord(pow)]).map(Number);
      const guarded = stops.filter((to) => inTheWay.some(({ at }) => at === to));
      const free = ranked(
        stops.filter((to) => !guarded.includes(to)),
        (to) => -stepsAt(field, to),
      );
      const ends = free.filter((to, index) => index === 0 || stepsAt(field, to) === 0);
      return [...ends, ...guarded].map((to) => ["move", powWord(pow), String(to)]);
    });
    const needed = claimable(state, seat);
    return [
      ...runs,
      ...(needed.length > 0 ? intoRooms(state, seat, needed) : []),
      ...allActions(offers, ["claim"]),
      ...playing(offers, ["sprint", "contraband", "car"]),
      ...inTheWay.flatMap((guard) => allActions(offers, ["play", "diversion", guardWord(guard)])),
    ];
  },
  looks(state, seat) {
    const [nearest = 0] = stepsOf(powsAbout(state, seat), asTheCrowFlies());
    return 100 * score(state, seat) - nearest;
  },
  share: 0.5,
  // Anyone would play their Sprint and their Contraband, and run.
  isDull: (solution) => solution.slice(0, -1).every(([verb, card]) => verb === "play" && card !== "diversion"),
  // The search leaves out ways that begin with an Errand or a new tunnel.
  suits: (state, seat) =>
    travelsLight(state, seat) &&
    pipsLeft(state, seat) <= MOST_PIPS &&
    ["errand", "hideaway", "tunnel"].every((kind) => cardsOf(state, seat, kind) === 0),
};

export const win: Goal<State> = {
  ...out,
  count: ({ outcome }, seat) => Number(outcome?.winners.includes(seat) ?? false),
  ceiling: (state, seat) => Number(isRace(state) && out.ceiling(state, seat) >= state.options.quota),
  // As a puzzle, it would only repeat `out`.
  suits: () => false,
};
