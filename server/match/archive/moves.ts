import { must } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { DailyMove } from "../../../shared/protocol/club/daily.ts";
import { isPublic } from "../../engine/effects.ts";
import type { GameRegistry } from "../../engine/registry.ts";
import { Run, UNDO, type Input } from "../../engine/run.ts";
import { diceKey, type Match } from "../model/match.ts";
import type { PositionTask } from "./position.ts";

/** A finished match, and one of its seats. */
export interface SeatTask extends Omit<PositionTask, "step"> {
  seat: Seat;
}

/** What a worker needs to play a match again. */
export function matchTask({ header, state }: Match, inputs: Input[]): Omit<PositionTask, "step"> {
  const { game, rulesVersion, options, origin } = header;
  return { game, rulesVersion, options, origin, key: diceKey(header, state), inputs, seats: header.seats.length };
}

export function seatTask(match: Match, inputs: Input[], seat: Seat): SeatTask {
  return { ...matchTask(match, inputs), seat };
}

/** Plays the match again, and stops before each of the seat's inputs. `step` is the replay's at that moment. */
export function* beforeEachInput(
  library: GameRegistry,
  task: SeatTask,
): Generator<{ run: Run; input: Input; step: number }> {
  const game = must(library.find(task.game, task.rulesVersion));
  const { run } = Run.start(game, task.options, task.seats, task.key, task.origin);
  let step = 0;
  for (const input of task.inputs) {
    if (input.seat === task.seat) yield { run, input, step };
    if (isPublic(run.perform(input))) step++;
  }
}

/** The seat's actions that stood, each by its full name. This runs in a worker. */
export function movesOfSeat(library: GameRegistry, task: SeatTask): DailyMove[] {
  const moves: DailyMove[] = [];
  for (const { run, input, step } of beforeEachInput(library, task)) {
    const [{ game, state }, { action }] = [run, input];
    if (action[0] === UNDO) moves.pop();
    if (action[0]?.startsWith("@") || game.isAside?.(action)) continue;
    moves.push({ round: game.round(state), step, action, phrase: game.describe(state, task.seat, action).phrase });
  }
  return moves;
}
