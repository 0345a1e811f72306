import { must } from "../../../shared/core/lists.ts";
import type { Origin } from "../../../shared/protocol/record.ts";
import { isPublic } from "../../engine/effects.ts";
import type { GameRegistry } from "../../engine/registry.ts";
import { Run } from "../../engine/run.ts";
import type { ReplayTask } from "./replay.ts";

export interface PositionTask extends Pick<
  ReplayTask,
  "game" | "rulesVersion" | "options" | "origin" | "key" | "inputs"
> {
  seats: number;
  step: number;
}

/** Where a match stood at the end of a step of its replay, or null if it was over by then. This runs in a worker. */
export function positionAt(library: GameRegistry, task: PositionTask): Pick<Origin, "position" | "resigned"> | null {
  const game = must(library.find(task.game, task.rulesVersion));
  const { run } = Run.start(game, task.options, task.seats, task.key, task.origin);
  let step = 0;
  for (const input of task.inputs) {
    const before = run.checkpoint;
    if (isPublic(run.perform(input)) && step++ === task.step) {
      run.restore(before);
      return { position: run.state, resigned: [...before.resigned] };
    }
  }
  return null;
}
