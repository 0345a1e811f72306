import { type Card } from "../../../shared/games/manor/cards.ts";
import { stepsFrom } from "../../../shared/games/manor/house.ts";
import { nth, ranked } from "../../../shared/core/lists.ts";
import { allActions, follow, type Offers, type Path } from "../../../shared/core/offers.ts";
import { rulings } from "../../../shared/games/manor/rulings.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Random } from "../../../shared/core/random.ts";
import type { Judgement } from "../../engine/game.ts";
import { offers } from "./actions.ts";
import { isAsked } from "./escape.ts";
import { chanceOf } from "./estimate.ts";
import { bestTheft, byResult, cheapest, choices, endTurn, ownWay, plans, theftWorth } from "./planning.ts";
import { exitEffort, prospects, threats, WORTH } from "./prospects.ts";
import { raceOf } from "./race.ts";
import { reason } from "./reasons.ts";
import { scheme } from "./scheming.ts";
import { shelter } from "./sheltering.ts";
import { cellOf, isUnder, namedCell, playerAt, rivalsOf, type State } from "./state.ts";

const CANDIDATES = 4;

/** What is left when no certain action helps: stealing, barring a door, discovering, or stopping. */
function tryLuck(state: State, offered: Offers | null, random: Random): Path[] {
  const theft = bestTheft(state);
  const steal = theft ? cheapest(offered, "steal", String(theft.victim)) : [];
  const discover = [...cheapest(offered, "play", "floorPlan"), ...cheapest(offered, "discover")];
  const build = [...shelter(state, offered, random), ...discover];
  const luck = theftWorth(state) > 0.75 ? [...steal, ...build] : [...build, ...steal];
  return [...luck, ...endTurn(state, offered)];
}

/** Before using the keys, silences the rival most likely to have an answer. */
function getOut(state: State, offered: Offers | null): Path[] {
  const armed = rivalsOf(state, state.active).filter((rival) => !isUnder(state, rival, "hex"));
  const [rival] = ranked(armed, (each) => playerAt(state, each).hand.length);
  const food = state.actions === 1 ? cheapest(offered, "play", "food") : [];
  return [...cheapest(offered, "play", "hex", String(rival)), ...food, ["escape"]];
}

function actionPhase(state: State, offered: Offers | null, random: Random): Path[] {
  if (follow(offered, ["claim"])) return cheapest(offered, "claim");
  if (follow(offered, ["escape"])) return getOut(state, offered);
  return plans(state, ownWay(state), random).flatMap((first) =>
    first ? [first] : tryLuck(state, offered, random).slice(0, 2),
  );
}

function lastChance(state: State, seat: Seat, offered: Offers | null): Path[] {
  const { active, actions } = state;
  const against = state.held.filter(({ on }) => on === active);
  const chills = against.filter(({ card }) => card === "coldSpot").length;
  if (against.length > chills || chills >= actions) return [["pass"]];
  const pushes = ranked(
    allActions(offered, ["play", "poltergeist", String(active)]),
    (path) =>
      -stepsFrom(state.house, namedCell(path[3])).length - Number(namedCell(path[3]) !== cellOf(state, seat)) * 9,
  );
  const { askedUntilPass, triesAgain } = rulings(state);
  const coldSpots = askedUntilPass ? playerAt(state, seat).hand.filter((card) => card === "coldSpot").length : 1;
  const chill = actions - chills <= coldSpots ? cheapest(offered, "play", "coldSpot") : [];
  const [push, hex] = [pushes.slice(0, 1), cheapest(offered, "play", "hex", String(active))];
  const couldWalkBack = triesAgain && actions - chills > 1;
  return [...chill, ...(couldWalkBack ? [...hex, ...push] : [...push, ...hex]), ["pass"]];
}

/** Hex and Poltergeist are kept for the last chance. A Cold Spot is spent when it leaves a runner one action short. */
function outOfTurn(state: State, seat: Seat, offered: Offers | null): Path[] {
  const { active, actions, step } = state;
  if (step.phase !== "act" || state.keysUsed || !threats(state, seat).includes(active)) return [];
  const effort = exitEffort(state, active);
  return effort > 0 && Math.ceil(effort) + 1 === actions ? cheapest(offered, "play", "coldSpot") : [];
}

function candidates(state: State, seat: Seat, random: Random): Path[] {
  const offered = offers(state, seat);
  if (isAsked(state, seat)) return lastChance(state, seat, offered);
  if (seat !== state.active) return outOfTurn(state, seat, offered);
  switch (state.step.phase) {
    case "start":
      return [random.pick(choices(state))];
    case "act":
      return actionPhase(state, offered, random);
    case "keep":
      return ranked(choices(state), ([, card]) => WORTH[card as Card]);
    case "lastChance":
      return [];
    default: {
      const rivals = threats(state, seat);
      return byResult(state, (next) => prospects(next, seat, rivals), random);
    }
  }
}

function value(state: State, seat: Seat): number {
  if (playerAt(state, seat).resigned) return 0;
  if (state.step.phase === "start") return 1 / (rivalsOf(state, seat).length + 1);
  return chanceOf(raceOf(state, seat, state.active));
}

function scheming(state: State, seat: Seat, random: Random): Path {
  return scheme(state, random) ?? nth(candidates(state, seat, random), 0);
}

export const bot: Judgement<State> = {
  moves: (state, seat, random) => candidates(state, seat, random).slice(0, CANDIDATES),
  styles: [{ next: scheming }],
  expert: (state, seat, random) => (rivalsOf(state, seat).length > 1 ? scheming(state, seat, random) : null),
  value,
  reason,
  prices: ["warn.actions"],
};
