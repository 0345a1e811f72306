import { nth, ranked } from "../../shared/core/lists.ts";
import type { Path } from "../../shared/core/offers.ts";
import type { Random } from "../../shared/core/random.ts";
import { PlayOuts, type Line, type Situation } from "./playouts.ts";

export type { Situation };

/** A search stops after so many play-outs, or sooner when `expired` says so. */
export interface Budget {
  playOuts: number;
  expired?: () => boolean;
}

export const DEFAULT_BUDGET: Budget = { playOuts: 64 };

const CANDIDATES = 4;
/** With fewer worlds than this, no difference is believed. */
const FEWEST_WORLDS = 4;
/** The same actions in another order can differ by this much. */
const ROUNDING = 1e-9;
/** A gain in the chance of winning that the judgement would seldom overlook, so that the estimate may be at fault. */
const SUSPICIOUS_GAIN = 0.15;
const WORLDS_TO_CONFIRM = 8;

interface Candidate<State> extends Line<State> {
  /** The seat's chance in each world tried. */
  chances: number[];
}

const mean = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** How much better one did than the other in the worlds that both met, plus so many standard errors. */
function lead<State>(one: Candidate<State>, other: Candidate<State>, errors: number): number {
  const gains = one.chances.slice(0, other.chances.length).map((chance, world) => chance - nth(other.chances, world));
  const gain = mean(gains);
  return gain + errors * Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / (gains.length - 1));
}

/** All meet the same world and dice, so that luck cancels out of their differences. */
function tryInOneWorld<State>(playOuts: PlayOuts<State>, field: Candidate<State>[], random: Random): void {
  const chanceAfter = playOuts.inWorld(random);
  for (const candidate of field) candidate.chances.push(chanceAfter(candidate));
}

/**
 * A rival drops out when it has no hope of beating the favourite. The favourite itself is put out early only where luck
 * plays no part, since a few worlds can easily miss a rival's rare disaster.
 */
function survivors<State>(playOuts: PlayOuts<State>, field: Candidate<State>[]): Candidate<State>[] {
  const favourite = nth(field, 0);
  const left = [favourite, ...field.slice(1).filter((rival) => lead(rival, favourite, 1) > ROUNDING)];
  const settled = left.every((each) => playOuts.isCertain(each) && new Set(each.chances).size === 1);
  return settled ? ranked(left, ({ chances }) => mean(chances)).slice(0, 1) : left;
}

/** Whether a line still gains once the others have replied, and a match in its last round has ended. */
function holdsUp<State>(situation: Situation<State>, lines: Line<State>[], random: Random, budget: Budget): boolean {
  const playOuts = new PlayOuts(situation, "nextRound");
  const pair = lines.map((line): Candidate<State> => ({ ...line, chances: [] }));
  for (let worlds = 0; worlds < WORLDS_TO_CONFIRM && !budget.expired?.(); worlds++) {
    tryInOneWorld(playOuts, pair, random);
  }
  return lead(nth(pair, 1), nth(pair, 0), 0) > ROUNDING;
}

/** In the order that the judgement likes them. */
function linesOf<State>({ game, world, seat }: Situation<State>, moves: Path[], random: Random): Line<State>[] {
  const { styles } = game.bot;
  if (!styles) return moves.slice(0, CANDIDATES).map((action) => ({ action }));
  const styled = styles.flatMap((style) => {
    const actions = style.moves?.(world, seat, random) ?? [style.next(world, seat, random)];
    return actions.slice(0, CANDIDATES).map((action) => ({ action, style }));
  });
  return [...styled, { action: nth(moves, 0) }];
}

function agree<State>(lines: Line<State>[]): boolean {
  return new Set(lines.map(({ action }) => action.join())).size === 1;
}

/**
 * Information-set Monte Carlo search among the judgement's lines of play. Each world deals the hidden cards afresh. It
 * ends once all the lines left begin alike, and the first stands unless another beats it by more than the noise.
 */
export function search<State>(situation: Situation<State>, moves: Path[], random: Random, budget: Budget): Path {
  const playOuts = new PlayOuts(situation, "turn");
  let field = linesOf(situation, moves, random).map((line): Candidate<State> => ({ ...line, chances: [] }));
  const first = nth(field, 0);
  for (let used = 0, worlds = 1; !agree(field) && used < budget.playOuts && !budget.expired?.(); worlds++) {
    tryInOneWorld(playOuts, field, random);
    used += field.length;
    if (worlds >= FEWEST_WORLDS) field = survivors(playOuts, field);
  }
  if (first.chances.length < FEWEST_WORLDS) return first.action;
  const favourite = nth(field, 0);
  const best = nth(
    ranked(field, (each) => lead(each, favourite, -1)),
    0,
  );
  const trusted = agree([first, best]) || lead(best, first, 0) < SUSPICIOUS_GAIN;
  return trusted || holdsUp(situation, [first, best], random, budget) ? best.action : first.action;
}
