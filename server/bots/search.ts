import { nth, range, ranked } from "../../shared/lists.ts";
import { isOffered, type Path } from "../../shared/offers.ts";
import type { Seat } from "../../shared/play.ts";
import { seededRandom, type Random } from "../../shared/random.ts";
import { Effects } from "../engine/effects.ts";
import type { Game } from "../engine/game.ts";

/** A position as one seat knows it. `world` comes from `imagine`. */
export interface Situation<State = unknown> {
  game: Game<State>;
  world: State;
  seat: Seat;
  seats: number;
}

/** A search stops after so many play-outs, or sooner when `expired` says so. */
export interface Budget {
  playOuts: number;
  expired?: () => boolean;
}

export const DEFAULT_BUDGET: Budget = { playOuts: 120 };

const CANDIDATES = 4;
/** A play-out runs to the end of the next round, or for this many actions. */
const LONGEST_PLAY_OUT = 60;
/** With fewer worlds than this, no difference is believed. */
const FEWEST_WORLDS = 4;

interface Candidate {
  action: Path;
  /** In each world tried: how much better it did than the judgement's own first choice. */
  gains: number[];
}

/** The seat's chance after playing an action in one world, with everyone then following the game's judgement. */
function playOut<State>({ game, world, seat, seats }: Situation<State>, action: Path, label: number): number | null {
  const state = game.imagine(world, seat, seededRandom(`world ${label}`));
  if (!isOffered(game.offers(state, seat), action)) return null;
  const [dice, choices] = [seededRandom(`dice ${label}`), seededRandom(`choices ${label}`)];
  const lastRound = game.round(state) + 1;
  game.apply(state, seat, action, new Effects(dice));
  for (let count = 0; count < LONGEST_PLAY_OUT && !game.outcome(state) && game.round(state) <= lastRound; count++) {
    const due = range(seats).find((each) => game.prompt(state, each)?.due) ?? seat;
    game.apply(state, due, nth(game.bot.moves(state, due, choices), 0), new Effects(dice));
  }
  const outcome = game.outcome(state);
  return outcome ? Number(outcome.winners.includes(seat)) : game.bot.value(state, seat);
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
  let rivals: Candidate[] = moves.slice(1, CANDIDATES).map((action) => ({ action, gains: [] }));
  for (let used = 0; rivals.length > 0 && used < budget.playOuts && !budget.expired?.(); used += 1 + rivals.length) {
    const label = random.int(2 ** 32);
    const baseline = playOut(situation, first, label);
    for (const { action, gains } of rivals) {
      const value = playOut(situation, action, label);
      if (value !== null && baseline !== null) gains.push(value - baseline);
    }
    rivals = rivals.filter((rival) => bound(rival, 1.5) > 0);
  }
  const [best] = ranked(rivals, (rival) => Math.max(0, bound(rival, -1)));
  return best && bound(best, -1) > 0 ? best.action : first;
}
