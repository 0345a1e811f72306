import { APPEL, CAR, circle, circlesWhere, OBSTACLES, TARGETS, type CircleId } from "../../../../shared/games/colditz/board.ts";
import { emptyStock, EQUIPMENT, FACES, PARTS, stockSize, TUNNEL_IDS, type Card, type Equipment, type Part } from "../../../../shared/games/colditz/cards.ts";
import { onFoot, stepsAt, stepsTo, type Field, type LinkTest } from "../../../../shared/games/colditz/distances.ts";
import { ROOMS } from "../../../../shared/games/colditz/plan.ts";
import { rulings } from "../../../../shared/games/colditz/rulings.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import { must, ranked } from "../../../../shared/core/lists.ts";
import { allActions, nextWords, type Offers, type Path } from "../../../../shared/core/offers.ts";
import type { Seat } from "../../../../shared/core/play.ts";
import type { Goal } from "../../../engine/goals.ts";
import { partsOn, symbolUnder } from "../claims.ts";
import { isRace } from "../ending.ts";
import { guardsAbout, guardWord, powsAbout, powWord, score, teamOf, type Pow, type State } from "../state.ts";
import { credit } from "../tolls.ts";
import { reach, walkSteps } from "../walking.ts";

type Sign = Equipment | Part;

const fields = new Map<string, Field>();

/** Steps on the empty board, by the links that are allowed. `name` stands for both. */
function fieldTo(name: string, goals: () => readonly CircleId[], allowed: LinkTest = onFoot): Field {
  if (!fields.has(name)) fields.set(name, stepsTo(goals(), allowed));
  return must(fields.get(name));
}

const signAt = (id: CircleId): Sign | null => {
  const { room } = circle(id);
  return room && ROOMS[room].symbol;
};
const toSign = (sign: Sign): Field => fieldTo(sign, () => circlesWhere(({ id }) => signAt(id) === sign));
const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const ascending = (numbers: number[]): number[] => numbers.toSorted((a, b) => a - b);
const stepsOf = (pows: Pow[], field: Field): number[] => ascending(pows.map(({ at }) => stepsAt(field, at)));

function cardsOf(state: State, seat: Seat, kind: string): number {
  return teamOf(state, seat).hand.filter((card) => FACES[card].kind === kind).length;
}

const pipsLeft = (state: State, seat: Seat): number =>
  state.pips + cardsOf(state, seat, "sprint") * rulings(state).sprintPips;

/** How many of these costs fit into the pips, the cheapest first. */
export function affordable(costs: number[], pips: number): number {
  const cheapest = ascending(costs);
  return cheapest.filter((_, index) => sum(cheapest.slice(0, index + 1)) <= pips).length;
}

function playing(offers: Offers, kinds: string[]): Path[] {
  return allActions(offers, ["play"]).filter(([, card]) => kinds.includes(FACES[card as Card].kind));
}

/** For each sign, the few shortest walks into its rooms. One stop further in leaves the door free for a second man. */
function intoRooms(state: State, seat: Seat, signs: Sign[], depth: number): Path[] {
  const walks = powsAbout(state, seat).flatMap((pow) => {
    const stops = [...reach(state, pow)].filter(([to]) => signs.some((sign) => sign === signAt(to)));
    const nearestFirst = ranked(stops, ([to, walk]) => -walkSteps(walk, to));
    const inOtherRooms = nearestFirst.filter(([to]) => signAt(to) !== symbolUnder(pow));
    return inOtherRooms
      .filter(([to], index) => inOtherRooms.slice(0, index).filter(([each]) => circle(each).room === circle(to).room).length < depth)
      .map(([to, walk]) => ({ sign: signAt(to), steps: walkSteps(walk, to), action: ["move", powWord(pow), String(to)] }));
  });
  const shortestFirst = ranked(walks, ({ steps }) => -steps);
  return signs.flatMap((sign) => shortestFirst.filter((walk) => walk.sign === sign).slice(0, 4 * depth).map(({ action }) => action));
}

/** An Errand to one circle of each room that has one of these signs. */
function errands(offers: Offers, signs: Sign[]): Path[] {
  const seen = new Set<string>();
  return playing(offers, ["errand"]).filter(([, card, pow, to]) => {
    const name = `${card} ${pow} ${signAt(Number(to))}`;
    return signs.some((sign) => sign === signAt(Number(to))) && !seen.has(name) && seen.add(name);
  });
}

const pairSteps = (state: State, seat: Seat, item: Equipment): number =>
  sum(stepsOf(powsAbout(state, seat), toSign(item)).slice(0, 2));

const asTheCrowFlies = (): Field => fieldTo("crow", () => TARGETS, ({ kind }) => kind !== "tunnel");

/** The kinds of Equipment for which a pair could go, and leave a runner enough pips. */
function claimable(state: State, seat: Seat): Equipment[] {
  const [nearest = 0] = stepsOf(powsAbout(state, seat), asTheCrowFlies());
  return EQUIPMENT.filter((item) => nearest + pairSteps(state, seat, item) <= pipsLeft(state, seat));
}

/** By the ways for which the team has the cards, or could get them in time. */
function toTarget(state: State, seat: Seat): Field {
  const { hand, equipment } = teamOf(state, seat);
  const toCome = [...claimable(state, seat), ...hand.map((card) => card.replace("contraband-", ""))];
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
      const free = ranked(stops.filter((to) => !guarded.includes(to)), (to) => -stepsAt(field, to));
      const ends = free.filter((to, index) => index === 0 || stepsAt(field, to) === 0);
      return [...ends, ...guarded].map((to) => ["move", powWord(pow), String(to)]);
    });
    const needed = claimable(state, seat);
    return [
      ...runs,
      ...(needed.length > 0 ? intoRooms(state, seat, needed, 1) : []),
      ...allActions(offers, ["claim"]),
      ...playing(offers, ["sprint", "contraband", "car"]),
      ...inTheWay.flatMap((guard) => allActions(offers, ["play", "diversion", guardWord(guard)])),
    ];
  },
  looks(state, seat) {
    const [nearest = 0] = stepsOf(powsAbout(state, seat), asTheCrowFlies());
    return 100 * score(state, seat) - nearest;
  },
  // The search leaves out ways that begin with an Errand or a new tunnel.
  suits: (state, seat) => seat !== GERMAN && pipsLeft(state, seat) <= 26 && ["errand", "hideaway", "tunnel"].every((kind) => cardsOf(state, seat, kind) === 0),
};

export const win: Goal<State> = {
  ...out,
  count: ({ outcome }, seat) => Number(outcome?.winners.includes(seat) ?? false),
  ceiling: (state, seat) => Number(isRace(state) && out.ceiling(state, seat) >= state.options.quota),
  // As a puzzle, it would only repeat `out`.
  suits: () => false,
};

function partsMissing(state: State, seat: Seat): Part[] {
  return PARTS.filter((part) => !powsAbout(state, seat).some((pow) => symbolUnder(pow) === part));
}

export const kit: Goal<State> = {
  count: (state, seat) => Number(seat !== GERMAN && teamOf(state, seat).kit),
  ceiling(state, seat) {
    if (seat === GERMAN) return 0;
    const onCards = teamOf(state, seat).hand.flatMap(partsOn);
    const walks = PARTS.filter((part) => !onCards.includes(part)).map((part) => stepsOf(powsAbout(state, seat), toSign(part))[0] ?? 0);
    const left = walks.length - cardsOf(state, seat, "errand");
    return Number(teamOf(state, seat).kit || affordable(walks, pipsLeft(state, seat)) >= left);
  },
  tries(state, seat, offers) {
    const [claims, missing] = [allActions(offers, ["kit"]), partsMissing(state, seat)];
    if (claims.length > 0) return claims.slice(0, 1);
    return [
      ...intoRooms(state, seat, missing, 1),
      ...errands(offers, missing),
      ...allActions(offers, ["claim"]),
      ...playing(offers, ["sprint"]),
    ];
  },
  // The shortest walk that covers one more part.
  looks: (state, seat) => -100 * partsMissing(state, seat).length + Math.min(pipsLeft(state, seat), 90),
};

const owned = (state: State, seat: Seat): number => (seat === GERMAN ? 0 : stockSize(teamOf(state, seat).equipment));

export const equipment: Goal<State> = {
  count: owned,
  ceiling(state, seat) {
    if (seat === GERMAN) return 0;
    // A pair that has claimed is back in the Appel area, and can set out again.
    const costs = EQUIPMENT.flatMap((item) => {
      const fromAppel = Math.min(...APPEL.map((at) => stepsAt(toSign(item), at)));
      const [a = 0, b = 0, c = 0, d = 0] = ascending([...stepsOf(powsAbout(state, seat), toSign(item)), ...Array<number>(4).fill(fromAppel)]);
      return [a + b, c + d + Number(c > 0)];
    });
    const free = cardsOf(state, seat, "contraband") + cardsOf(state, seat, "errand");
    return owned(state, seat) + free + affordable(costs, pipsLeft(state, seat));
  },
  tries: (state, seat, offers) => [
    ...intoRooms(state, seat, [...EQUIPMENT], 1),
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
  suits: (state, seat) => seat !== GERMAN && cardsOf(state, seat, "contraband") + cardsOf(state, seat, "errand") === 0 && pipsLeft(state, seat) <= 14,
};
