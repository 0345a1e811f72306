import { must, nth, range } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { Effects } from "../../engine/effects.ts";
import type { Game } from "../../engine/game.ts";
import { decide } from "../levels.ts";

/** A match that has not ended after so many actions is left. */
export const MOST_STEPS = 1500;

/**
 * A match of `normal` bots after so many steps, from which puzzles are taken. It is plain JSON, and each step has
 * its own randomness, so a thread can leave it and take it up again.
 */
export interface Source<State = unknown> {
  label: string;
  seats: number;
  options: unknown;
  step: number;
  state: State;
}

export function beginSource<State>(game: Game<State>, label: string): Source<State> {
  const random = seededRandom(`source ${label}`);
  const seats = random.pick(must(game.puzzles).tables);
  const options = game.options.parse({});
  return { label, seats, options, step: 0, state: game.setup(options, seats, new Effects(random)) };
}

export function hasEnded<State>(game: Game<State>, { state, step }: Source<State>): boolean {
  return step >= MOST_STEPS || game.outcome(state) !== null;
}

export function dueIn<State>(game: Game<State>, { state, seats }: Source<State>): Seat {
  return nth(
    range(seats).filter((seat) => game.prompt(state, seat)?.due),
    0,
  );
}

/** Plays one action, in place. */
export function playOn<State>(game: Game<State>, source: Source<State>): void {
  const { label, seats, state } = source;
  const seat = dueIn(game, source);
  const random = seededRandom(`source ${label} ${source.step++}`);
  const action = decide({ game, world: game.imagine(state, seat, random), seat, seats }, "normal", random);
  game.apply(state, seat, must(action), new Effects(random));
}

/** A copy of the position. Deal 0 is as it was played, and each other has its own roll and hand. */
export function dealt<State>(game: Game<State>, source: Source<State>, seat: Seat, deal: number): State {
  const state = JSON.parse(JSON.stringify(source.state)) as State;
  if (deal > 0) must(game.puzzles).redeal(state, seat, seededRandom(`deal ${source.label} ${source.step} ${deal}`));
  return state;
}
