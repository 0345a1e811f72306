import { must, nth, range, ranked } from "../../../shared/core/lists.ts";
import type { Moment, Review } from "../../../shared/protocol/club/review.ts";
import { counted, type Entry } from "./entries.ts";
import { lossOf, type Trial } from "./trials.ts";

/** Goes up whenever a match would be judged differently. A stored review of another version is worked out again. */
export const REVIEW_VERSION = 3;
export const MOMENTS = 3;

/** A confirmed trial, put into words. */
export interface Finding extends Omit<Moment, "step"> {
  /** Of the match's inputs. */
  index: number;
}

const costliest = (moments: Moment[]): Moment[] => ranked(moments, ({ loss }) => loss).slice(0, MOMENTS);

/**
 * `mistakes` are the confirmed trials. What was neither those nor luck is `rivals`: the others' moves and hands, the
 * seat's own close calls, and the estimate's error.
 */
export function reviewOf(entries: readonly Entry[], mistakes: readonly Trial[], findings: readonly Finding[]): Review {
  const start = nth(entries, 0).before;
  const shown = entries.filter((entry) => entry.shown);
  const steps = [start, ...shown.map(({ chances }) => chances)].map((chances, step) => ({ step, chances }));
  const moments = findings.map(({ index, ...finding }) => ({ step: shown.indexOf(nth(entries, index)), ...finding }));
  const tried = new Map(mistakes.map((trial) => [trial.index, -lossOf(trial)]));
  const kept = counted(entries).map((index) => {
    const entry = nth(entries, index);
    return { ...entry, choice: tried.get(index) ?? entry.choice };
  });
  const seats = range(start.length).map((seat) => {
    const [first, result] = [nth(start, seat), nth(must(entries.at(-1)).chances, seat)];
    const moves = kept.filter((entry) => entry.seat === seat);
    const own = moves.filter(({ by }) => by !== "another");
    const luck = kept.reduce((sum, entry) => sum + nth(entry.luck, seat), 0);
    const choices = own.reduce((sum, { choice }) => sum + choice, 0);
    const outFrom = shown.findIndex(({ out }) => out.includes(seat));
    return {
      start: first,
      luck,
      choices,
      rivals: result - first - luck - choices,
      result,
      moments: costliest(moments.filter((moment) => moment.seat === seat)),
      movesByAnother: moves.length - own.length,
      outFrom: outFrom < 0 ? null : outFrom,
    };
  });
  return { version: REVIEW_VERSION, steps, seats, moments: costliest(moments) };
}
