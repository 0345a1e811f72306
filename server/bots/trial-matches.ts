// The matches behind "Is it fair?" are played in short parts, so that they can share a thread and survive a restart.
// However they are cut, they are those of `postern simulate GAME --seed fair`.
import type { Game } from "../engine/game.ts";
import type { Paused } from "./selfplay.ts";
import { matchOf, resultOf, type MatchResult } from "./simulate.ts";

const SEED = "fair";

export interface TrialTerms {
  game: string;
  rulesVersion: number;
  seats: number;
  options: unknown;
}

export interface MatchUnderWay extends Paused {
  actions: number;
}

export interface TrialPart {
  terms: TrialTerms;
  /** Which of the matches it is, and where that stands. Null for one that has not begun. */
  index: number;
  underWay: MatchUnderWay | null;
  /** A match that has had so many actions counts as unfinished. */
  mostActions: number;
  /** It stops after the action with which this much time has passed, or with which the match is over. */
  ms: number;
}

export type TrialPartDone = { result: MatchResult } | { underWay: MatchUnderWay };

/** Runs in a worker. */
export function playPart(game: Game, { terms, index, underWay, mostActions, ms }: TrialPart): TrialPartDone {
  const until = performance.now() + ms;
  const bots = Array<string>(terms.seats).fill("normal");
  const play = matchOf(game, { bots, seed: SEED, options: terms.options }, index);
  if (underWay) play.resume(underWay);
  const earlier = underWay?.actions ?? 0;
  const goesOn = (): boolean => play.goesOn(mostActions - earlier);
  do play.perform(play.nextInput());
  while (goesOn() && performance.now() < until);
  const actions = earlier + play.actions.length;
  return goesOn() ? { underWay: { ...play.pause(), actions } } : { result: { ...resultOf(play), actions } };
}
