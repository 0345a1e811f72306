import type { Forecast, Side } from "../../engine/game.ts";
import { costIfCaught, perilOf } from "./bot.ts";
import { chestCardsOf } from "./items.ts";
import { CARD_WORTH } from "./outlook.ts";
import { Survey } from "./plans.ts";
import { active, inPlay, type State } from "./state.ts";
import weights from "./weights.json" with { type: "json" };

/** Costs are in action points, and one beyond this says no more than that the way is long. */
const FAR = 120;

function sides(state: State): Side[] {
  const survey = new Survey(state);
  return inPlay(state).map((prisoner) => {
    const moving = prisoner === active(state);
    const whole = Math.min(FAR, survey.costFor(prisoner));
    const cost = Math.max(0, whole - (moving ? state.turn.ap : 0));
    const peril = perilOf(state, prisoner);
    const signs = {
      cost: cost / 10,
      logCost: Math.log(2 + cost),
      moving: Number(moving),
      key: Number(state.keyHolder === prisoner.seat),
      pick: Number(chestCardsOf(prisoner).includes("pick")),
      chestCards: chestCardsOf(prisoner).length,
      attackCards: prisoner.hand.reduce((sum, card) => sum + CARD_WORTH[card], 0) / 10,
      missesTurn: Number(prisoner.missesTurn),
      setBack: peril > 0 ? peril * Math.log((2 + Math.min(FAR, costIfCaught(state, prisoner))) / (2 + whole)) : 0,
    };
    return { seats: [prisoner.seat], signs };
  });
}

export const forecast: Forecast<State> = { sides, weights };
