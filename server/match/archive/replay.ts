import { must } from "../../../shared/core/lists.ts";
import type { GameEvent, Viewer } from "../../../shared/core/play.ts";
import { ChunkWriter } from "../../../shared/protocol/chunks.ts";
import type { ReplayFrame, ReplayView } from "../../../shared/protocol/protocol.ts";
import { eventsFor, isPublic } from "../../engine/effects.ts";
import type { GameRegistry } from "../../engine/registry.ts";
import { Run } from "../../engine/run.ts";
import type { Header } from "../model/state.ts";
import type { History } from "./history.ts";

export interface ReplayTask
  extends Omit<History, "dice">, Pick<Header, "game" | "rulesVersion" | "options" | "origin"> {
  key: Uint8Array;
  viewer: Viewer;
  /** Once the match is over and no longer sealed, every frame has all the secrets. */
  over: boolean;
}

/** The match played again as one viewer saw it. Chat is no part of it. This runs in a worker. */
export function replayFrames(library: GameRegistry, task: ReplayTask): ReplayFrame[] {
  const { viewer, inputs, newcomers } = task;
  const game = must(library.find(task.game, task.rulesVersion));
  const { run, told } = Run.start(game, task.options, task.names.length, task.key, task.origin);
  const frames: ReplayFrame[] = [];
  let changes: ReplayFrame["changes"] = {};
  let [names, shownNames]: [string[], string[]] = [task.names, []];
  let step = 0;
  const writer = new ChunkWriter({
    set: (name, chunk) => (changes[name] = chunk),
    delete: (name) => (changes[name] = null),
  });

  function addFrame(events: GameEvent[], own: boolean): void {
    const secrets = task.over ? run.seats.map((seat) => game.secret(run.state, seat)) : null;
    writer.write({ ...run.view(viewer, !task.over), secrets } satisfies ReplayView);
    frames.push({ step, events, changes, ...(own && { own }), ...(names !== shownNames && { names }) });
    changes = {};
    shownNames = names;
  }

  addFrame(eventsFor(told, viewer), false);
  for (const [index, input] of inputs.entries()) {
    for (const { seat, name, from } of newcomers) if (from === index) names = names.with(seat, name);
    const reports = run.perform(input);
    if (isPublic(reports)) step++;
    const events = eventsFor(reports, viewer);
    if (events.length > 0) addFrame(events, viewer !== null && input.seat === viewer);
  }
  return frames;
}
