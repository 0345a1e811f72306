import { circle } from "../../../shared/games/colditz/board.ts";
import { NATIONS, type Equipment } from "../../../shared/games/colditz/cards.ts";
import { GERMAN } from "../../../shared/games/colditz/view.ts";
import type { Random } from "../../../shared/core/random.ts";
import { Effects } from "../../engine/effects.ts";
import type { DailyTable } from "../../engine/game.ts";
import { apply } from "./actions.ts";
import { gain } from "./claims.ts";
import type { Options } from "./options.ts";
import { FREE, occupancy, teamOf, type State } from "./state.ts";
import { walk } from "./walking.ts";

const ALLY = 1;
/** COL-111: what the main ways out take. */
const WAYS_OUT: readonly Equipment[][] = [
  ["rope", "rope", "cutters"],
  ["rope", "rope", "rope"],
  ["rope", "key", "pass"],
];

/** Lets about two in three of the Inner zone's prisoners have walked up to so many steps further. */
export function scatter(state: State, steps: number, random: Random): void {
  for (const pow of state.pows.filter(({ at }) => at >= 0 && circle(at).zone === "inner" && random.int(3) > 0)) {
    const stops = walk(state, pow, steps).stops.filter(
      (to) => circle(to).zone === "inner" && occupancy(state)[to] === FREE,
    );
    if (stops.length > 0) pow.at = random.pick(stops);
  }
}

/** The team has its Kit, and all but one card of the Equipment for a way out. */
function arrange(state: State, random: Random): void {
  const unseen = new Effects(random);
  apply(state, GERMAN, ["standard"], unseen);
  apply(state, ALLY, ["team", random.pick(NATIONS)], unseen);
  const team = teamOf(state, ALLY);
  team.kit = true;
  for (const item of random.shuffle([...random.pick(WAYS_OUT)]).slice(1)) gain(state, ALLY, item, unseen);
  scatter(state, 4, random);
}

/** The daily deal: get one man out within ten rounds. */
export const breakout: DailyTable<State, Options> = {
  seats: 2,
  seat: ALLY,
  options: { quota: 1, rounds: 10, noDoOrDie: true },
  arrange,
};
