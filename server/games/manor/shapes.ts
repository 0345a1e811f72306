// Sets of cells are bits here, since the bots and the puzzles' search weigh every shape in every position.
import { must } from "../../../shared/core/lists.ts";
import { maskOf } from "../../../shared/games/manor/house.ts";
import { houseRule } from "../../../shared/games/manor/house-rules.ts";
import { placements, RITUAL_NAMES, type Ritual } from "../../../shared/games/manor/rituals.ts";
import type { State } from "./state.ts";

function allShapes(turned: boolean): Map<Ritual, number[]> {
  return new Map(RITUAL_NAMES.map((ritual) => [ritual, placements(ritual, turned).map(maskOf)]));
}

const AS_PRINTED = allShapes(false);
const IN_ANY_TURN = allShapes(true);

/** MAN-20, MAN-37: everywhere that a ritual can be made in this match. */
export function shapesOf(state: State, ritual: Ritual): number[] {
  return must((houseRule(state, "turnedRituals") ? IN_ANY_TURN : AS_PRINTED).get(ritual));
}

export function sizeOf(set: number): number {
  let size = 0;
  for (let rest = set; rest; rest &= rest - 1) size++;
  return size;
}
