import { must } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { BUDGET, searchTimer } from "../../bots/puzzles/judging.ts";
import { Proof, withinBudget } from "../../bots/puzzles/proof.ts";
import type { Game } from "../../engine/game.ts";
import { goalOf, taskAt, WIN } from "../../engine/goals.ts";
import type { GameRegistry } from "../../engine/registry.ts";
import { NotAllowed } from "../../engine/run.ts";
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

type Position = Omit<MissedWin, "solution">;

/** The seat's positions from which the game's own bound does not rule a win out. */
function hopefulIn(library: GameRegistry, task: SeatTask): Position[] {
  const { seat } = task;
  const hopeful: Position[] = [];
  let opened: string | null = null;
  for (const { run, step } of beforeEachInput(library, task)) {
    const { game, state, checkpoint } = run;
    const [puzzles, goal] = [must(game.puzzles), goalOf(game.puzzles, WIN)];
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
  return hopeful;
}

function lastSureAmong(game: Game, seat: Seat, positions: Position[]): MissedWin | null {
  const isOverdue = searchTimer();
  let left = 3 * BUDGET.finding;
  for (const candidate of positions.toReversed()) {
    const [state, allowed] = [JSON.parse(candidate.position) as unknown, Math.min(left, BUDGET.finding)];
    const budget = { actions: allowed, isOverdue };
    const proof = new Proof(game, taskAt(game.puzzles, state, { goal: WIN, seat, gain: 1 }), budget);
    const solution = withinBudget(() => proof.line(proof.nodeOf(state)));
    if (solution) return { ...candidate, solution };
    left -= allowed - budget.actions;
    if (left <= 0 || isOverdue()) break;
  }
  return null;
}

/** The last such position of a match, which is where the win was thrown away. This runs in a worker. */
export function missedWin(library: GameRegistry, task: SeatTask): MissedWin | null {
  try {
    return lastSureAmong(must(library.find(task.game, task.rulesVersion)), task.seat, hopefulIn(library, task));
  } catch (error) {
    // Every lost match's end screen asks unbidden. If the log does not replay, that is for the replay to report.
    if (error instanceof NotAllowed) return null;
    throw error;
  }
}
