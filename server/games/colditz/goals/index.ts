import { circle, OBSTACLES, type CircleId } from "../../../../shared/games/colditz/board.ts";
import { EQUIPMENT, HAND_LIMIT, keysOf, type Equipment } from "../../../../shared/games/colditz/cards.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import { nth, sum } from "../../../../shared/core/lists.ts";
import type { Seat } from "../../../../shared/core/play.ts";
import type { Random } from "../../../../shared/core/random.ts";
import { Effects } from "../../../engine/effects.ts";
import type { Puzzles } from "../../../engine/goals.ts";
import { giveBack } from "../arrests.ts";
import { scatter } from "../breakout.ts";
import { gain } from "../claims.ts";
import { FREE, occupancy, powsAbout, teamOf, type State } from "../state.ts";
import { walk } from "../walking.ts";
import { arrest } from "./arresting.ts";
import { equipment } from "./equipping.ts";
import { out, win } from "./escaping.ts";

function swapHand<Card>(hand: Card[], deck: Card[], random: Random): void {
  deck.push(...hand.splice(0));
  hand.push(...random.shuffle(deck).splice(0, random.int(HAND_LIMIT + 1)));
}

/** COL-9: the most that a last throw, which is no double, can show. */
const LAST_THROW = 11;
const LEAST_THROW = 3;
const RATIONS: readonly Equipment[] = ["rope", "rope", "rope", "cutters", "key", "pass"];

/** Gives the turn throws that come to so many pips. */
function setPips(state: State, pips: number): void {
  state.throws = [];
  let rest = pips;
  for (; rest > LAST_THROW; rest -= 2 * nth(nth(state.throws, 0), 0)) {
    const die = Math.min(6, Math.floor((rest - LEAST_THROW) / 2));
    state.throws.unshift([die, die]);
  }
  const low = Math.floor((rest - 1) / 2);
  Object.assign(state, { pips, doubles: state.throws.length, throws: [...state.throws, [low, rest - low]] });
}

/** Little Equipment leaves real choices, and a hoard opens so many ways that listing them is slow. */
function ration(state: State, seat: Seat, random: Random): void {
  for (const item of EQUIPMENT) giveBack(state, seat, item, teamOf(state, seat).equipment[item]);
  for (const item of random.shuffle([...RATIONS]).slice(0, 1 + random.int(3)))
    if (state.supply[item] > 0) gain(state, seat, item, new Effects(random));
}

/** The team has its Kit, and two of its men broke out of the Inner zone in their last turn. */
function breakOut(state: State, seat: Seat, random: Random): void {
  teamOf(state, seat).kit = true;
  for (const pow of random.shuffle(powsAbout(state, seat)).slice(0, 2)) {
    const isOpenGround = (to: CircleId): boolean =>
      circle(to).zone === "outer" && circle(to).kind === "plain" && occupancy(state)[to] === FREE;
    const stops = walk(state, pow, 12, keysOf(OBSTACLES)).stops.filter(isOpenGround);
    if (stops.length > 0) Object.assign(pow, { at: random.pick(stops), parole: null, trail: [] });
  }
}

/** The roll is higher than most, since a long turn has more to think about. */
function redeal(state: State, seat: Seat, random: Random): void {
  setPips(state, 8 + random.int(9));
  scatter(state, 5, random);
  if (seat === GERMAN) swapHand(state.security, state.securityDeck, random);
  else swapHand(teamOf(state, seat).hand, state.opportunityDeck, random);
  if (seat !== GERMAN) ration(state, seat, random);
  if (seat !== GERMAN && random.int(2) === 0) breakOut(state, seat, random);
}

function tighten(opening: State, end: State): State | null {
  const pips = opening.pips - end.pips - 1;
  if (pips < LEAST_THROW) return null;
  const tighter = structuredClone(opening);
  setPips(tighter, pips);
  return tighter;
}

function isOpening({ phase, pips, throws, forfeit, pows, guards }: State): boolean {
  const untouched = [...pows, ...guards].every(({ left }) => left.length === 0);
  return phase === "move" && forfeit === null && untouched && pips === sum(throws.flat());
}

export const puzzles: Puzzles<State> = {
  goals: { win, out, equipment, arrest },
  tables: [2, 2, 2, 3],
  grades: { easy: 3.5, medium: 4.8, hard: 6 },
  leastActions: 3,
  trickShare: 0.14,
  turn: ({ round, active }) => `${round}.${active}`,
  isOpening,
  redeal,
  tighten,
  collection: () => import("../puzzles.json", { with: { type: "json" } }),
};
