import { median, nth } from "../../shared/lists.ts";
import type { BotLevel } from "../../shared/play.ts";
import type { Game } from "../engine/game.ts";
import { SelfPlay } from "./selfplay.ts";

export interface Simulation {
  bots: readonly BotLevel[];
  matches: number;
  seed: string | number;
  options?: unknown;
}

export interface Summary {
  matches: number;
  unfinished: number;
  wins: number[];
  medianRounds: number | null;
  endings: Record<string, number>;
}

/** Plays the matches, showing each to `onMatch` as it ends. */
export function simulate<State>(
  game: Game<State>,
  { bots, matches, seed, options }: Simulation,
  onMatch?: (play: SelfPlay<State>, index: number) => void,
): Summary {
  const wins = bots.map(() => 0);
  const endings: Record<string, number> = {};
  const rounds: number[] = [];
  for (let index = 0; index < matches; index++) {
    const play = new SelfPlay(game, bots, `${seed}/${index}`, options).playOut();
    const outcome = play.run.outcome;
    if (outcome) {
      for (const seat of outcome.winners) wins[seat] = nth(wins, seat) + 1;
      endings[outcome.reason] = (endings[outcome.reason] ?? 0) + 1;
      rounds.push(game.round(play.run.state));
    }
    onMatch?.(play, index);
  }
  return { matches, unfinished: matches - rounds.length, wins, medianRounds: median(rounds), endings };
}
