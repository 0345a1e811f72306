import { circle, circlesWhere, type CircleId } from "../../../../shared/games/colditz/board.ts";
import { FACES, stockSize, type Card, type Equipment, type Part } from "../../../../shared/games/colditz/cards.ts";
import { onFoot, stepsAt, stepsTo, type Field, type LinkTest } from "../../../../shared/games/colditz/distances.ts";
import { ROOMS } from "../../../../shared/games/colditz/plan.ts";
import { rulings } from "../../../../shared/games/colditz/rulings.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import { must, ranked, sum } from "../../../../shared/core/lists.ts";
import { allActions, type Offers, type Path } from "../../../../shared/core/offers.ts";
import type { Seat } from "../../../../shared/core/play.ts";
import { symbolUnder } from "../claims.ts";
import { powsAbout, powWord, teamOf, type Pow, type State } from "../state.ts";
import { reach, walkSteps } from "../walking.ts";

// What the goals share: how far things are, what the pips pay for, and which walks are worth trying.

type Sign = Equipment | Part;

const fields = new Map<string, Field>();

/** Steps on the empty board, by the links that are allowed. `name` stands for both. */
export function fieldTo(name: string, goals: () => readonly CircleId[], allowed: LinkTest = onFoot): Field {
  if (!fields.has(name)) fields.set(name, stepsTo(goals(), allowed));
  return must(fields.get(name));
}

const signAt = (id: CircleId): Sign | null => {
  const { room } = circle(id);
  return room && ROOMS[room].symbol;
};
export const toSign = (sign: Sign): Field => fieldTo(sign, () => circlesWhere(({ id }) => signAt(id) === sign));
export const ascending = (numbers: number[]): number[] => numbers.toSorted((a, b) => a - b);
export const stepsOf = (pows: Pow[], field: Field): number[] => ascending(pows.map(({ at }) => stepsAt(field, at)));

export function cardsOf(state: State, seat: Seat, kind: string): number {
  return teamOf(state, seat).hand.filter((card) => FACES[card].kind === kind).length;
}

export const pipsLeft = (state: State, seat: Seat): number =>
  state.pips + cardsOf(state, seat, "sprint") * rulings(state).sprintPips;

/** How many of these costs fit into the pips, the cheapest first. */
export function affordable(costs: number[], pips: number): number {
  const cheapest = ascending(costs);
  return cheapest.filter((_, index) => sum(cheapest.slice(0, index + 1)) <= pips).length;
}

export function playing(offers: Offers, kinds: string[]): Path[] {
  return allActions(offers, ["play"]).filter(([, card]) => kinds.includes(FACES[card as Card].kind));
}

/** A pair, and two to spare in case those are needed elsewhere. */
const WALKS_PER_SIGN = 4;

/** For each sign, the few shortest walks of a prisoner into one of its rooms. */
export function intoRooms(state: State, seat: Seat, signs: Sign[]): Path[] {
  const walks = powsAbout(state, seat).flatMap((pow) => {
    const isWanted = (to: CircleId): boolean => signs.some((sign) => sign === signAt(to) && sign !== symbolUnder(pow));
    const stops = [...reach(state, pow)].filter(([to]) => isWanted(to));
    const nearestFirst = ranked(stops, ([to, walk]) => -walkSteps(walk, to));
    return nearestFirst
      .filter(([to], index) => nearestFirst.findIndex(([each]) => circle(each).room === circle(to).room) === index)
      .map(([to, walk]) => ({ to, steps: walkSteps(walk, to), action: ["move", powWord(pow), String(to)] }));
  });
  const shortestFirst = ranked(walks, ({ steps }) => -steps);
  return signs
    .flatMap((sign) => shortestFirst.filter(({ to }) => signAt(to) === sign).slice(0, WALKS_PER_SIGN))
    .map(({ action }) => action);
}

/** With a hoard of Equipment, a prisoner has so many ways that listing them is slow. */
export const travelsLight = (state: State, seat: Seat): boolean =>
  seat !== GERMAN && stockSize(teamOf(state, seat).equipment) <= 4;
