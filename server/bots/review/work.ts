// A review is made in short parts, so that it can share a thread and survive a restart. However it is cut, it is the same.
import { must, ranked } from "../../../shared/core/lists.ts";
import type { Review } from "../../../shared/protocol/club/review.ts";
import type { Game } from "../../engine/game.ts";
import { Run, type Checkpoint } from "../../engine/run.ts";
import { LEAST_DOUBT } from "./doubt.ts";
import { counted, weigh, type Entry, type Move } from "./entries.ts";
import { lineFrom } from "./line.ts";
import { MOMENTS, REVIEW_VERSION, reviewOf, type Finding } from "./review.ts";
import { budgetUsed, isConfirmed, lossOf, nextTrial, tryOneWorld, withTrial, type Trial } from "./trials.ts";

const MOVES_PER_PART = 64;
/** About the share of a review's time that goes on weighing every move once. */
const WEIGHING = 0.4;

/** What a part reads and changes. It is plain JSON, and its size does not grow with the match. */
export interface Inquiry {
  checkpoint: Checkpoint;
  trials: Trial[];
  /** The actions that the first look at each move has taken. */
  spent: number;
  findings: Finding[];
}

export interface Part extends Pick<Game, "id" | "rulesVersion"> {
  key: Uint8Array;
  label: string;
  inquiry: Inquiry;
  /** The moves to weigh next, the first of which is the match's `from`th. With none left, the part holds trials. */
  moves: Move[];
  from: number;
  /** It stops after the move or the world with which this much time has passed. */
  ms: number;
}

export interface PartDone {
  entries: Entry[];
  inquiry: Inquiry;
}

/** A confirmed trial that is among its seat's costliest, and has not been put into words yet. */
function unworded(game: Game, { trials, findings }: Inquiry): Trial | undefined {
  const confirmed = ranked(
    trials.filter((trial) => isConfirmed(game, trial)),
    lossOf,
  );
  const named = confirmed.filter(
    (trial) => confirmed.filter(({ seat }) => seat === trial.seat).indexOf(trial) < MOMENTS,
  );
  return named.find((trial) => !findings.some(({ index }) => index === trial.index));
}

function findingOf(game: Game, trial: Trial, seats: number, label: string): Finding {
  const { index, seat, played, better } = trial;
  const state: unknown = JSON.parse(trial.state);
  const details = { played: game.describe(state, seat, played), better: game.describe(state, seat, better) };
  const line = lineFrom({ game, state, seat, seats, label: `${label} ${index}` }, better);
  return { index, seat, played, better, loss: lossOf(trial), details, line };
}

function weighMoves(game: Game, { key, label, inquiry, moves, from }: Part, timeIsUp: () => boolean): Entry[] {
  const run = new Run(game, key, inquiry.checkpoint);
  const entries: Entry[] = [];
  for (const move of moves) {
    const index = from + entries.length;
    const { entry, state, doubt } = weigh(run, move, `${label} ${index}`);
    entries.push(entry);
    inquiry.spent += doubt?.actions ?? 0;
    if (doubt && doubt.loss > (game.bot.exact ? 0 : LEAST_DOUBT)) {
      const choice = {
        seat: must(move.seat),
        byPerson: move.by === "person",
        played: move.action,
        better: doubt.better,
      };
      const trial = { index, state, ...choice, doubt: doubt.loss, losses: [], actions: 0 };
      inquiry.trials = withTrial(inquiry.trials, trial);
    }
    if (timeIsUp()) break;
  }
  inquiry.checkpoint = run.checkpoint;
  return entries;
}

function holdTrials(game: Game, { label, inquiry }: Part, timeIsUp: () => boolean): void {
  const seats = inquiry.checkpoint.acts.length;
  do {
    const open = nextTrial(game, inquiry.trials, inquiry.spent);
    const confirmed = open ? undefined : unworded(game, inquiry);
    if (open) tryOneWorld(game, open, seats, label);
    else if (confirmed) inquiry.findings.push(findingOf(game, confirmed, seats, label));
    else return;
  } while (!timeIsUp());
}

/** Runs in a worker. */
export function doPart(game: Game, part: Part): PartDone {
  const until = performance.now() + part.ms;
  const timeIsUp = (): boolean => performance.now() > until;
  if (part.moves.length > 0) return { entries: weighMoves(game, part, timeIsUp), inquiry: part.inquiry };
  holdTrials(game, part, timeIsUp);
  return { entries: [], inquiry: part.inquiry };
}

/** All that has been done, as it is saved. */
export interface Saved extends PartDone {
  version: number;
}

/** Hands out a review's parts, and puts their results together. */
export class ReviewWork {
  readonly saved: Saved;

  constructor(
    private readonly start: Run,
    private readonly moves: readonly Move[],
    private readonly label: string,
    saved?: Saved,
  ) {
    const inquiry = { checkpoint: start.checkpoint, trials: [], spent: 0, findings: [] };
    this.saved = saved?.version === REVIEW_VERSION ? saved : { version: REVIEW_VERSION, entries: [], inquiry };
  }

  /** From 0 to 1. */
  get progress(): number {
    const { entries, inquiry } = this.saved;
    const tried = budgetUsed(this.start.game, inquiry.trials, inquiry.spent);
    return (WEIGHING * entries.length) / this.moves.length + (1 - WEIGHING) * tried;
  }

  /** Null when the review is ready. */
  nextPart(ms: number): Part | null {
    const { game, key } = this.start;
    const { entries, inquiry } = this.saved;
    const from = entries.length;
    const moves = this.moves.slice(from, from + MOVES_PER_PART);
    if (moves.length === 0 && !nextTrial(game, inquiry.trials, inquiry.spent) && !unworded(game, inquiry)) return null;
    return { id: game.id, rulesVersion: game.rulesVersion, key, label: this.label, inquiry, moves, from, ms };
  }

  add({ entries, inquiry }: PartDone): void {
    this.saved.entries.push(...entries);
    this.saved.inquiry = inquiry;
    if (entries.length === 0 || this.saved.entries.length < this.moves.length) return;
    const kept = new Set(counted(this.saved.entries));
    inquiry.trials = inquiry.trials.filter(({ index }) => kept.has(index));
  }

  get review(): Review {
    const { entries, inquiry } = this.saved;
    const mistakes = inquiry.trials.filter((trial) => isConfirmed(this.start.game, trial));
    return reviewOf(entries, mistakes, inquiry.findings);
  }
}

/** A whole review, in this thread. */
export function reviewAtOnce(start: Run, moves: readonly Move[], label: string): Review {
  const work = new ReviewWork(start, moves, label);
  for (let part; (part = work.nextPart(Infinity));) work.add(doPart(start.game, part));
  return work.review;
}
