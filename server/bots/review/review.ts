import { must, nth, range, ranked } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Moment, Review } from "../../../shared/protocol/club/review.ts";
import type { Game } from "../../engine/game.ts";
import type { Library } from "../../engine/library.ts";
import { isPublic } from "../../engine/effects.ts";
import { Run, UNDO, type Checkpoint, type Input } from "../../engine/run.ts";
import { chancesIn } from "./chances.ts";
import { changeForeseen, changeToExpect, minus, type Decision } from "./expectation.ts";
import { verdictOn } from "./verdict.ts";

const MOMENTS = 3;

/** What one input did. */
export interface Entry {
  seat: Seat | null;
  /** Whether it begins a step of the replay. */
  shown: boolean;
  /** Each seat's chance before it, and afterwards. */
  before: number[];
  chances: number[];
  luck: number[];
  /** What the seat could expect it to do to its own chance. */
  choice: number;
  kind: "action" | "aside" | "undo";
  mistake?: Omit<Moment, "step" | "seat">;
}

export function chancesOf(run: Run): number[] {
  const { outcome, seats } = run;
  if (outcome) return seats.map((seat) => Number(outcome.winners.includes(seat)));
  return chancesIn(run.game, run.state, seats.length);
}

function mistakeIn(decision: Decision, { action: played }: Input): Entry["mistake"] {
  const verdict = verdictOn(decision, played);
  if (!verdict) return undefined;
  const { game, state, seat } = decision;
  const details = { played: game.describe(state, seat, played), better: game.describe(state, seat, verdict.better) };
  return { played, ...verdict, details };
}

/** Plays one input, and weighs it. */
export function weigh(run: Run, input: Input, label: string): Entry {
  const { game, seats } = run;
  const { seat, action } = input;
  const before = chancesOf(run);
  const state: unknown = JSON.parse(JSON.stringify(run.state));
  const wasDue = seat !== null && run.prompt(seat)?.due === true;
  const shown = isPublic(run.perform(input));
  const chances = chancesOf(run);
  const change = minus(chances, before);
  const kind = action[0] === UNDO ? "undo" : game.isAside?.(action) ? "aside" : "action";
  const entry: Entry = { seat, shown, before, chances, luck: seats.map(() => 0), choice: 0, kind };
  if (seat === null) return entry;
  if (nth(action, 0).startsWith("@")) return { ...entry, choice: nth(change, seat) };

  const decision = { game, state, seat, seats: seats.length, label };
  const expected = changeToExpect(decision, action, before);
  const mistake = wasDue && shown ? mistakeIn(decision, input) : undefined;
  const luck = expected ? minus(change, expected) : entry.luck;
  return { ...entry, luck, choice: changeForeseen(decision, action), mistake };
}

/** An action that was taken back, and its undo, count for nothing. */
function standing(entries: readonly Entry[]): Set<Entry> {
  const kept: Entry[] = [];
  for (const entry of entries) {
    if (entry.kind !== "undo") kept.push(entry);
    else
      kept.splice(
        kept.findLastIndex(({ seat, kind }) => seat === entry.seat && kind === "action"),
        1,
      );
  }
  return new Set(kept);
}

/** Whatever was neither luck nor a seat's own doing was the others': their moves, and what they held unseen. */
export function reviewOf(entries: readonly Entry[]): Review {
  const start = nth(entries, 0).before;
  const counted = standing(entries);
  const steps = [{ step: 0, chances: start }];
  const moments: Moment[] = [];
  for (const entry of entries) {
    const { seat, mistake, chances } = entry;
    if (mistake && counted.has(entry)) moments.push({ step: steps.length - 1, seat: must(seat), ...mistake });
    if (entry.shown) steps.push({ step: steps.length, chances });
  }
  const total = (part: (entry: Entry) => number): number => [...counted].reduce((sum, each) => sum + part(each), 0);
  const seats = range(start.length).map((seat) => {
    const [first, result] = [nth(start, seat), nth(must(entries.at(-1)).chances, seat)];
    const luck = total((entry) => nth(entry.luck, seat));
    const choices = total((entry) => (entry.seat === seat ? entry.choice : 0));
    return { start: first, luck, choices, rivals: result - first - luck - choices, result };
  });
  return { steps, seats, moments: ranked(moments, ({ loss }) => loss).slice(0, MOMENTS) };
}

/** A part of a review, for a worker. However a match is cut into parts, its entries are the same. */
export interface Part extends Pick<Game, "id" | "rulesVersion"> {
  key: Uint8Array;
  checkpoint: Checkpoint;
  /** The inputs that come next, the first of which is the match's `from`th. */
  inputs: Input[];
  from: number;
  label: string;
  /** It stops after the input with which this much time has passed. */
  ms: number;
}

export interface Weighed {
  entries: Entry[];
  checkpoint: Checkpoint;
}

export function weighPart(library: Library, part: Part): Weighed {
  const run = new Run(must(library.find(part.id, part.rulesVersion)), part.key, part.checkpoint);
  const until = performance.now() + part.ms;
  const entries: Entry[] = [];
  for (const input of part.inputs) {
    entries.push(weigh(run, input, `${part.label} ${part.from + entries.length}`));
    if (performance.now() > until) break;
  }
  return { entries, checkpoint: run.checkpoint };
}
