import { GUARD_MOVES } from "../../../shared/games/chillon/cards.ts";
import { cellOf, START_SQUARE } from "../../../shared/games/chillon/grid.ts";
import { must, nth, ranked } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Random } from "../../../shared/core/random.ts";
import type { Judgement } from "../../engine/game.ts";
import { offersFor, pending } from "./choices.ts";
import { guardDistances, sheltered } from "./guards.ts";
import { chestCardsOf } from "./items.ts";
import { A_TURN, CARD_WORTH, Outlook, threat, type Temper } from "./outlook.ts";
import { Survey } from "./plans.ts";
import { reason } from "./reasons.ts";
import { active, inPlay, type Prisoner, type State } from "./state.ts";

const CANDIDATES = 5;
/** A lead of this much multiplies a prisoner's odds by e. */
const LEAD = 16;
/** By a guard's distance in tiles: the chance that he catches a prisoner who moves first. */
const OUTRUN = [0.7, 0.35, 0.1];

const USUAL: Temper = { building: 3.6, spite: 1, drawing: 0.6, chest: 1, loot: 0 };
/** Leaves the building and the fighting to the others, and goes for the chests. */
const OPPORTUNIST: Temper = { building: 2.1, spite: 0.5, drawing: 0.4, chest: 5, loot: 4 };

function bestFirst(state: State, seat: Seat, random: Random, temper: Temper): Path[] {
  const scored = new Outlook(state, seat, temper).scores(must(offersFor(state, pending(state))));
  return ranked(random.shuffle(scored), ({ score }) => score).map(({ action }) => action);
}

/** The chance of being caught soon, which is far less for a prisoner who gets a turn to run before the guard moves. */
export function perilOf(state: State, prisoner: Prisoner): number {
  if (sheltered(prisoner)) return 0;
  const turnsUntil = (seat: Seat): number => (seat - state.turn.seat + state.prisoners.length) % state.prisoners.length;
  const chances = state.guards.map((guard) => {
    const tiles = nth(guardDistances(state, guard.cell), cellOf(prisoner.at));
    const canRun = !prisoner.missesTurn && turnsUntil(prisoner.seat) <= turnsUntil(guard.owner);
    return canRun ? (OUTRUN[tiles] ?? 0) * (guard.moves < GUARD_MOVES - 1 ? 1 : 0.6) : threat(guard, tiles);
  });
  return Math.max(0, ...chances) * (prisoner.hidden.includes("tabard") ? 0.2 : 1);
}

export function costIfCaught(state: State, prisoner: Prisoner): number {
  const hadKey = state.keyHolder === prisoner.seat;
  const survey = new Survey(hadKey ? { ...state, keyHolder: null } : state);
  return survey.costFor({ ...prisoner, at: START_SQUARE, hidden: [], shown: [] }) + (hadKey ? A_TURN : 0);
}

export const bot: Judgement<State> = {
  moves: (state, seat, random) => bestFirst(state, seat, random, USUAL).slice(0, CANDIDATES),
  styles: [
    {
      next: (state, seat, random) => nth(bestFirst(state, seat, random, OPPORTUNIST), 0),
      moves: (state, seat, random) => bestFirst(state, seat, random, OPPORTUNIST),
    },
  ],
  reason,

  value(state: State, seat: Seat): number {
    const survey = new Survey(state);
    const pace = (prisoner: Prisoner): number => {
      const delay = (prisoner.missesTurn ? A_TURN : 0) - (prisoner === active(state) ? state.turn.ap : 0);
      const cards = prisoner.hand.reduce((sum, card) => sum + CARD_WORTH[card], 0);
      const cost = survey.costFor(prisoner) - chestCardsOf(prisoner).length * 2;
      const peril = perilOf(state, prisoner);
      const setBack = peril > 0 ? peril * Math.max(0, costIfCaught(state, prisoner) - cost) : 0;
      return Math.exp((cards - cost - setBack - delay) / LEAD);
    };
    const me = nth(state.prisoners, seat);
    return me.resigned ? 0 : pace(me) / inPlay(state).reduce((sum, prisoner) => sum + pace(prisoner), 0);
  },
};
