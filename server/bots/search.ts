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

interface Candidate {
  action: Path;
  /** In each world tried: how much better it did than the judgement's own first choice. */
  gains: number[];
}

/** The mean gain, moved by so many standard errors. */
function bound({ gains }: Candidate, errors: number): number {
  if (gains.length < FEWEST_WORLDS) return errors * Infinity;
  const mean = gains.reduce((sum, gain) => sum + gain) / gains.length;
  const variance = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0) / (gains.length - 1);
  return mean + errors * Math.sqrt(variance / gains.length);
}

/**
 * Information-set Monte Carlo search among the judgement's best moves. Each world deals the hidden cards afresh, and all
 * candidates meet the same worlds and dice, so that luck cancels out of their differences. One that is clearly no
 * better drops out, and the first choice stands unless another beats it by more than the noise.
 */
export function search<State>(situation: Situation<State>, moves: Path[], random: Random, budget: Budget): Path {
  const first = nth(moves, 0);
  const playOuts = new PlayOuts(situation);
  let rivals: Candidate[] = moves.slice(1, CANDIDATES).map((action) => ({ action, gains: [] }));
  for (let used = 0; rivals.length > 0 && used < budget.playOuts && !budget.expired?.(); used += 1 + rivals.length) {
    const chanceAfter = playOuts.inWorld(random.int(2 ** 32));
    const baseline = chanceAfter(first);
    for (const { action, gains } of rivals) {
      const chance = chanceAfter(action);
      if (chance !== null && baseline !== null) gains.push(chance - baseline);
    }
    rivals = rivals.filter((rival) => bound(rival, 1) > ROUNDING);
  }
  const [best] = ranked(rivals, (rival) => Math.max(0, bound(rival, -1)));
  return best && bound(best, -1) > 0 ? best.action : first;
}
