import { nth, range } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { seededRandom, type Random } from "../../../shared/core/random.ts";
import { Effects } from "../../engine/effects.ts";
import type { Game } from "../../engine/game.ts";
import { chancesIn } from "./chances.ts";
import type { Decision } from "./expectation.ts";

/** A play-out that is still going after this many actions takes the estimate there. */
const LONGEST_PLAY_OUT = 3000;

/** The same turn has the same dice in every line of play, however many were thrown in the turns before it. */
class Streams {
  private readonly byTurn = new Map<string, { dice: Random; choices: Random }>();

  constructor(private readonly label: string) {}

  of(window: string): { dice: Random; choices: Random } {
    const streams = this.byTurn.get(window) ?? {
      dice: seededRandom(`dice ${this.label} ${window}`),
      choices: seededRandom(`choices ${this.label} ${window}`),
    };
    this.byTurn.set(window, streams);
    return streams;
  }
}

/** What `normal` does, knowing only what its seat knows. Nothing if it lets a moment out of turn pass. */
export function usualMove<State>(game: Game<State>, state: State, seat: Seat, random: Random): Path | undefined {
  return game.bot.moves(game.imagine(state, seat, random), seat, random)[0];
}

/** The first seat that wants to act out of turn. Few ever do, so no world is imagined for those that would not. */
function interruption<State>({ game, state, seats }: Decision<State>, random: Random): [Seat, Path] | undefined {
  for (const seat of range(seats)) {
    const prompt = game.prompt(state, seat);
    if (!prompt || prompt.due || game.bot.ignores?.includes(prompt.phrase.key)) continue;
    const action = game.bot.moves(state, seat, random).length > 0 && usualMove(game, state, seat, random);
    if (action) return [seat, action];
  }
  return undefined;
}

export interface PlayedOn {
  /** The seat's result, or its chance where the play-out stopped. */
  chance: number;
  /** How many actions it took, which is its cost. */
  actions: number;
}

/**
 * Plays an action in one world that the seat could imagine, and lets `normal` bots go on in every seat: until the seat's
 * turn comes so many rounds later, or the match ends. The decision's label fixes the world and its dice.
 */
export function playOn<State>(decision: Decision<State>, action: Path, rounds: number): PlayedOn {
  const { game, seat, seats, label } = decision;
  const state = game.imagine(decision.state, seat, seededRandom(`world ${label}`));
  const streams = new Streams(label);
  const lastRound = game.round(state) + rounds;
  let [actor, next, actions] = [seat, action, 0];
  while (++actions < LONGEST_PLAY_OUT) {
    game.apply(state, actor, next, new Effects(streams.of(game.window(state)).dice));
    if (game.outcome(state)) break;
    const due = range(seats).find((each) => game.prompt(state, each)?.due) ?? seat;
    if (game.round(state) >= (due === seat ? lastRound : lastRound + 1)) break;
    const { choices } = streams.of(game.window(state));
    [actor, next] = interruption({ ...decision, state }, choices) ?? [due, usualMove(game, state, due, choices) ?? []];
  }
  return { chance: nth(chancesIn(game, state, seats), seat), actions };
}

/** How much better one action did than another, in the same world and with the same dice. */
export function compare<State>(
  decision: Decision<State>,
  { better, played }: { better: Path; played: Path },
  rounds: number,
): { gain: number; actions: number } {
  const [one, other] = [playOn(decision, better, rounds), playOn(decision, played, rounds)];
  return { gain: one.chance - other.chance, actions: one.actions + other.actions };
}
