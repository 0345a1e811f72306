import { must } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Task } from "../../engine/goals.ts";
import type { GameRegistry } from "../../engine/registry.ts";
import { BUDGET } from "./judging.ts";
import { Proof, withinBudget } from "./proof.ts";
import { puzzleAt, type Address, type Puzzle } from "./puzzle.ts";
import { beginSource, dueIn, hasEnded, playOn, type Source } from "./source.ts";

// What a server asks of the puzzles' search. These run in a worker.

export interface Riddle {
  game: string;
  rulesVersion: number;
  /** The game's state, as JSON. */
  position: string;
  task: Task;
}

/** A line that is sure to reach the goal. Null if none is found. */
export function solve(library: GameRegistry, { game, rulesVersion, position, task }: Riddle): Path[] | null {
  const proof = new Proof(must(library.find(game, rulesVersion)), task, { actions: BUDGET.weighing });
  return withinBudget(() => proof.line(proof.nodeOf(JSON.parse(position))));
}

/** A search for the puzzle at an address. `source` is how far it has come. */
export interface Retracing {
  address: Address;
  source?: Source;
}

/** So many of the bots' actions take some tens of milliseconds. */
const STEPS_PER_PART = 20;

/** Does the next part of the search. It ends with the puzzle, or with null if there is none there. */
export function retrace(library: GameRegistry, { address, source: from }: Retracing): Retracing | Puzzle | null {
  const game = must(library.find(address.game));
  const source = from ?? beginSource(game, address.label);
  for (let steps = 0; source.step < address.step && !hasEnded(game, source); steps++) {
    if (steps === STEPS_PER_PART) return { address, source };
    playOn(game, source);
  }
  if (hasEnded(game, source) || !must(game.puzzles).isOpening(source.state, dueIn(game, source))) return null;
  return puzzleAt(game, source, address.deal, [address.goal]);
}
