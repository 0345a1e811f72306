import { cellOf, EXIT, type Square } from "../../../shared/games/chillon/grid.ts";
import type { Forecast, Side } from "../../engine/game.ts";
import { costIfCaught, perilOf } from "./bot.ts";
import { canPickLock, pending } from "./choices.ts";
import { chestCardsOf } from "./items.ts";
import { guarded } from "./landing.ts";
import { CARD_WORTH } from "./outlook.ts";
import { Survey } from "./plans.ts";
import { active, inPlay, type State } from "./state.ts";
import { destinations } from "./walking.ts";
import weights from "./weights.json" with { type: "json" };

/** Costs are in action points, and one beyond this says no more than that the way is long. */
const FAR = 120;
/** This many points from the Exit, a Key or a pick counts for 1/e of what it does there. */
const NEAR = 6;
/** CHI-33 */
const PICK_OPENS = 1 / 2;

/** A square of the Exit that the active prisoner can still use this turn. */
function wayOut(state: State): Square | undefined {
  const { at } = active(state);
  const { step } = pending(state);
  if (step === "open" || step === "pickLock") return canPickLock(state) ? at : undefined;
  if (!state.agenda.some((each) => each.step === "land")) return undefined;
  const squares = [...(state.turn.stepped ? [at] : []), ...destinations(state).keys()];
  const holdsKey = state.keyHolder === state.turn.seat;
  return squares.find((square) => cellOf(square) === EXIT && (holdsKey || !guarded(state, square)));
}

/** The active prisoner on the Exit, with a pick fewer and no points left. */
function afterFailing(state: State, at: Square): State {
  const prisoner = active(state);
  const cards = chestCardsOf(prisoner);
  const failed = { ...prisoner, at, hidden: cards.toSpliced(cards.indexOf("pick"), 1), shown: [] };
  return {
    ...state,
    prisoners: state.prisoners.with(prisoner.seat, failed),
    chest: [...state.chest, "pick"],
    turn: { ...state.turn, ap: 0 },
  };
}

function race(state: State): Side[] {
  const survey = new Survey(state);
  return inPlay(state).map((prisoner) => {
    const moving = prisoner === active(state);
    const whole = Math.min(FAR, survey.costFor(prisoner));
    const cost = Math.max(0, whole - (moving ? state.turn.ap : 0));
    const peril = perilOf(state, prisoner);
    const key = Number(state.keyHolder === prisoner.seat);
    const picks = key ? 0 : chestCardsOf(prisoner).filter((card) => card === "pick").length;
    const { goal, risk } = survey.planFor(prisoner);
    const nearExit = goal === EXIT ? (1 - peril) * Math.exp(-Math.max(0, cost - risk) / NEAR) : 0;
    const signs = {
      cost: cost / 10,
      logCost: Math.log(2 + cost),
      moving: Number(moving),
      key,
      keyNearExit: key * nearExit,
      pick: Number(picks > 0),
      pickNearExit: Number(picks > 0) * nearExit,
      sparePick: Number(picks > 1),
      chestCards: chestCardsOf(prisoner).length,
      attackCards: prisoner.hand.reduce((sum, card) => sum + CARD_WORTH[card], 0) / 10,
      missesTurn: Number(prisoner.missesTurn),
      setBack: peril > 0 ? peril * Math.log((2 + Math.min(FAR, costIfCaught(state, prisoner))) / (2 + whole)) : 0,
    };
    return { seats: [prisoner.seat], signs };
  });
}

/** With the Exit in reach, the Key wins and a pick is a toss of the die, whatever the race says. */
function sides(state: State): Side[] {
  const prisoner = active(state);
  const holdsKey = state.keyHolder === prisoner.seat;
  const exit = holdsKey || chestCardsOf(prisoner).includes("pick") ? wayOut(state) : undefined;
  if (exit === undefined) return race(state);
  const atOnce = holdsKey ? 1 : PICK_OPENS;
  return race(holdsKey ? state : afterFailing(state, exit)).map((side) =>
    side.seats.includes(prisoner.seat) ? { ...side, atOnce } : side,
  );
}

export const forecast: Forecast<State> = { sides, weights, depth: { rounds: 6, actions: 24_000 } };
