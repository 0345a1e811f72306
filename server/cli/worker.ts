import { constants, setPriority } from "node:os";
import { move, workerData } from "piscina";
import { must } from "../../shared/core/lists.ts";
import type { Path } from "../../shared/core/offers.ts";
import * as puzzles from "../bots/puzzles/tasks.ts";
import { answerAll, type Question } from "../bots/quick.ts";
import { doPart, type Part, type PartDone } from "../bots/review/work.ts";
import { work, type Task } from "../bots/thinker.ts";
import { playPart, type TrialPart, type TrialPartDone } from "../bots/trial-matches.ts";
import { missedWin } from "../match/archive/missed-win.ts";
import { movesOfSeat, type SeatTask } from "../match/archive/moves.ts";
import { positionAt, type PositionTask } from "../match/archive/position.ts";
import { replayFrames, type ReplayTask } from "../match/archive/replay.ts";
import { library } from "./library.ts";

// What the server's worker threads run.

// On Linux this lowers one thread's priority. Elsewhere it would lower the whole server's.
if (process.platform === "linux" && !(workerData as { urgent: boolean }).urgent)
  setPriority(constants.priority.PRIORITY_LOW);

export default (task: Task): Path | null => work(library, task);

export const quick = (questions: Question[]): unknown => answerAll(library, questions);

export function replay(task: ReplayTask): unknown {
  return move(new TextEncoder().encode(JSON.stringify({ frames: replayFrames(library, task) })));
}

export const review = (part: Part): PartDone => doPart(must(library.find(part.id, part.rulesVersion)), part);

export function trial(part: TrialPart): TrialPartDone {
  return playPart(must(library.find(part.terms.game, part.terms.rulesVersion)), part);
}

export const position = (task: PositionTask): unknown => positionAt(library, task);

export const moves = (task: SeatTask): unknown => movesOfSeat(library, task);

export const missed = (task: SeatTask): unknown => missedWin(library, task);

export const solve = (riddle: puzzles.Riddle): unknown => puzzles.solve(library, riddle);

export const retrace = (task: puzzles.Retracing): unknown => puzzles.retrace(library, task);
