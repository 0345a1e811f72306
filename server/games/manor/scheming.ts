// A style that plays the whole race: it spoils a rival's ritual, robs him of items, and keeps its keys out of his reach.
import { follow, type Path } from "../../../shared/core/offers.ts";
import type { Random } from "../../../shared/core/random.ts";
import { offers } from "./actions.ts";
import { bestGamble } from "./gambles.ts";
import { byResult, cheapest, endTurn, isWorthTrying, plans, type Aim } from "./planning.ts";
import { rivalsOf, type State } from "./state.ts";

/** From log-odds to a planner's unit, which is about an action. */
const SCALE = 20;

function wholeRace(state: State, random: Random): Aim {
  const rivals = rivalsOf(state, state.active);
  return {
    judge(next) {
      const { chance } = bestGamble(next, random);
      return SCALE * Math.log(chance / (1 - chance));
    },
    tries: (next, path) => isWorthTrying(next, path, rivals),
    width: 4,
  };
}

function act(state: State, random: Random): Path | undefined {
  const offered = offers(state, state.active);
  if (follow(offered, ["claim"]) || follow(offered, ["escape"])) return undefined;
  const [first] = plans(state, wholeRace(state, random), random);
  if (first) return first;
  const { words } = bestGamble(state, random);
  if (words[0] === "search") return endTurn(state, offered)[0];
  const free = words[0] === "discover" ? cheapest(offered, "play", "floorPlan") : [];
  return [...free, ...cheapest(offered, ...words)][0];
}

/** The active player's next action, or nothing where the usual choice serves. */
export function scheme(state: State, random: Random): Path | undefined {
  switch (state.step.phase) {
    case "act":
      return act(state, random);
    case "line":
    case "collapse":
    case "wing":
    case "place":
      return byResult(state, wholeRace(state, random).judge, random)[0];
    case "start":
    case "keep":
    case "lastChance":
      return undefined;
  }
}
