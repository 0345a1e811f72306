import { nth, ranked } from "../../shared/lists.ts";
import type { Path } from "../../shared/offers.ts";
import type { Random } from "../../shared/random.ts";
import { PlayOuts, type Situation } from "./playouts.ts";

export type { Situation };

/** A search stops after so many play-outs, or sooner when `expired` says so. */
export interface Budget {
  playOuts: number;
  expired?: () => boolean;
}

export const DEFAULT_BUDGET: Budget = { playOuts: 96 };

const CANDIDATES = 4;
/** With fewer worlds than this, no difference is believed. */
const FEWEST_WORLDS = 4;
/** The same actions in another order can differ by this much. */
const ROUNDING = 1e-9;
/** A gain in the chance of winning that the judgement would seldom overlook, so that the estimate may be at fault. */
const SUSPICIOUS_GAIN = 0.15;
const WORLDS_TO_CONFIRM = 8;

interface Candidate {
  action: Path;
  /** In each world tried: how much better it did than the judgement's own first choice. */
  gains: number[];
}

function meanGain({ gains }: Candidate): number {
  return gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
}

/** The mean gain, moved by one standard error up or down. */
function bound(candidate: Candidate, direction: 1 | -1): number {
  const { gains } = candidate;
  if (gains.length < FEWEST_WORLDS) return direction * Infinity;
  const mean = meanGain(candidate);
  const variance = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0) / (gains.length - 1);
  return mean + direction * Math.sqrt(variance / gains.length);
}

/** All meet the same world and dice, so that luck cancels out of their differences. */
function tryInOneWorld<State>(playOuts: PlayOuts<State>, first: Path, rivals: Candidate[], random: Random): void {
  const chanceAfter = playOuts.inWorld(random.int(2 ** 32));
  const baseline = chanceAfter(first);
  for (const { action, gains } of rivals) {
    const chance = chanceAfter(action);
    if (chance !== null && baseline !== null) gains.push(chance - baseline);
  }
}

/** Whether an action still gains once the others have replied, and a match in its last round has ended. */
function holdsUp<State>(
  situation: Situation<State>,
  first: Path,
  action: Path,
  random: Random,
  budget: Budget,
): boolean {
  const playOuts = new PlayOuts(situation, "nextRound");
  const candidate: Candidate = { action, gains: [] };
  for (let worlds = 0; worlds < WORLDS_TO_CONFIRM && !budget.expired?.(); worlds++) {
    tryInOneWorld(playOuts, first, [candidate], random);
  }
  return meanGain(candidate) > ROUNDING;
}

/**
 * Information-set Monte Carlo search among the judgement's best moves. Each world deals the hidden cards afresh. A move
 * that is clearly no better drops out, and the first choice stands unless another beats it by more than the noise.
 */
export function search<State>(situation: Situation<State>, moves: Path[], random: Random, budget: Budget): Path {
  const first = nth(moves, 0);
  const playOuts = new PlayOuts(situation, "turn");
  let rivals: Candidate[] = moves.slice(1, CANDIDATES).map((action) => ({ action, gains: [] }));
  for (let used = 0; rivals.length > 0 && used < budget.playOuts && !budget.expired?.();) {
    tryInOneWorld(playOuts, first, rivals, random);
    used += 1 + rivals.length;
    rivals = rivals.filter((rival) => bound(rival, 1) > ROUNDING);
  }
  const [best] = ranked(rivals, (rival) => Math.max(0, bound(rival, -1)));
  if (!best || bound(best, -1) <= 0) return first;
  return meanGain(best) < SUSPICIOUS_GAIN || holdsUp(situation, first, best.action, random, budget)
    ? best.action
    : first;
}
