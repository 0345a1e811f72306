import { must } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { BUDGET } from "../../bots/puzzles/judging.ts";
import { Proof, withinBudget } from "../../bots/puzzles/proof.ts";
import { goalOf, taskAt, WIN } from "../../engine/goals.ts";
import type { GameRegistry } from "../../engine/registry.ts";
import { beforeEachInput, type SeatTask } from "./moves.ts";

/** A position from which a seat could have made sure of winning within the turn. */
export interface MissedWin {
  step: number;
  round: number;
  /** The game's state, as JSON. */
  position: string;
  resigned: Seat[];
  solution: Path[];
}

/** The last such position of a match, which is where the win was thrown away. This runs in a worker. */
export function missedWin(library: GameRegistry, task: SeatTask): MissedWin | null {
  const { seat } = task;
  const game = must(library.find(task.game, task.rulesVersion));
  const [puzzles, goal] = [must(game.puzzles), goalOf(game.puzzles, WIN)];
  const hopeful: Omit<MissedWin, "solution">[] = [];
  let opened: string | null = null;
  for (const { run, step } of beforeEachInput(library, task)) {
    const { state, checkpoint } = run;
    if (!run.prompt(seat)?.due) continue;
    if (puzzles.isOpening(state, seat)) opened = puzzles.turn(state);
    if (opened !== puzzles.turn(state) || goal.ceiling(state, seat) <= goal.count(state, seat)) continue;
    hopeful.push({
      step,
      round: game.round(state),
      position: JSON.stringify(state),
      resigned: [...checkpoint.resigned],
    });
  }

  let left = 3 * BUDGET.finding;
  for (const candidate of hopeful.reverse()) {
    const [state, allowed] = [JSON.parse(candidate.position) as unknown, Math.min(left, BUDGET.finding)];
    const budget = { actions: allowed };
    const proof = new Proof(game, taskAt(puzzles, state, { goal: WIN, seat, gain: 1 }), budget);
    const solution = withinBudget(() => proof.line(proof.nodeOf(state)));
    if (solution) return { ...candidate, solution };
    left -= allowed - budget.actions;
    if (left <= 0) break;
  }
  return null;
}
