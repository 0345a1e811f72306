import { must } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Task } from "../../engine/goals.ts";
import type { GameRegistry } from "../../engine/registry.ts";
import { BUDGET, candidateAt, searchTimer } from "./judging.ts";
import { Proof, withinBudget } from "./proof.ts";
import { playableOf, type Address, type Playable } from "./puzzle.ts";
import { beginSource, dealt, dueIn, hasEnded, playOn, type Source } from "./source.ts";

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
  const proof = new Proof(must(library.find(game, rulesVersion)), task, {
    actions: 2 * BUDGET.finding,
    isOverdue: searchTimer(),
  });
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
export function retrace(library: GameRegistry, { address, source: from }: Retracing): Retracing | Playable | null {
  const game = must(library.find(address.game));
  const source = from ?? beginSource(game, address.label);
  for (let steps = 0; source.step < address.step && !hasEnded(game, source); steps++) {
    if (steps === STEPS_PER_PART) return { address, source };
    playOn(game, source);
  }
  if (hasEnded(game, source) || !must(game.puzzles).isOpening(source.state, dueIn(game, source))) return null;
  const seat = dueIn(game, source);
  // It is proved to have a solution. How good a puzzle it is takes far longer to judge, and is the miner's business.
  const found = candidateAt(game, dealt(game, source, seat, address.deal), seat, address.goal);
  return found && found.gain > 0
    ? playableOf(game, source, address.deal, found, must(found.proof.line(found.start)))
    : null;
}
