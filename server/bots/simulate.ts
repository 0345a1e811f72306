import { median, nth, range } from "../../shared/core/lists.ts";
import type { Outcome } from "../../shared/core/play.ts";
import type { Game } from "../engine/game.ts";
import { ninetiethPercentile, share, type Estimate } from "./intervals.ts";
import { SelfPlay } from "./selfplay.ts";

export interface Simulation {
  /** By seat: a level, or the path of a module. */
  bots: readonly string[];
  matches: number;
  seed: string | number;
  options?: unknown;
}

export interface Summary {
  matches: number;
  unfinished: number;
  wins: number[];
  /** By seat, with a 95% interval. */
  winRates: Estimate[];
  medianRounds: number | null;
  p90Rounds: number | null;
  endings: Record<string, number>;
  /** The endings of the matches that ended in the last round that their options allow. */
  lastRound: Record<string, number>;
}

export interface MatchResult {
  /** Null for a match that did not finish. */
  outcome: Outcome | null;
  rounds: number;
  inLastRound: boolean;
  actions: number;
}

/** A simulation's match, not yet played. It depends on its index alone, so any thread may play it. */
export function matchOf<State>(
  game: Game<State>,
  { bots, seed, options }: Omit<Simulation, "matches">,
  index: number,
): SelfPlay<State> {
  return new SelfPlay(game, bots, `${seed}/${index}`, options);
}

export function resultOf({ game, run, options, actions }: SelfPlay): MatchResult {
  const rounds = game.round(run.state);
  return { outcome: run.outcome, rounds, inLastRound: rounds === game.roundLimit?.(options), actions: actions.length };
}

export function summarise(results: readonly MatchResult[], seats: number): Summary {
  const wins = range(seats).map(() => 0);
  const endings: Record<string, number> = {};
  const lastRound: Record<string, number> = {};
  const lengths: number[] = [];
  for (const { outcome, rounds, inLastRound } of results) {
    if (!outcome) continue;
    for (const seat of outcome.winners) wins[seat] = nth(wins, seat) + 1;
    endings[outcome.reason] = (endings[outcome.reason] ?? 0) + 1;
    if (inLastRound) lastRound[outcome.reason] = (lastRound[outcome.reason] ?? 0) + 1;
    lengths.push(rounds);
  }
  const matches = results.length;
  return {
    matches,
    unfinished: matches - lengths.length,
    wins,
    winRates: wins.map((count) => share(count, matches)).map(({ value, low, high }) => ({ value, low, high })),
    medianRounds: median(lengths),
    p90Rounds: ninetiethPercentile(lengths),
    endings,
    lastRound,
  };
}

/** Plays the matches in this thread, showing each to `onMatch` as it ends. */
export function simulate<State>(
  game: Game<State>,
  simulation: Simulation,
  onMatch?: (play: SelfPlay<State>, index: number) => void,
): Summary {
  const results = range(simulation.matches).map((index) => {
    const play = matchOf(game, simulation, index).playOut();
    onMatch?.(play, index);
    return resultOf(play);
  });
  return summarise(results, simulation.bots.length);
}
