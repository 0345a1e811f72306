// The first look at a move: quick, and only to the end of the turn.
import { nth, range } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import type { Game } from "../../engine/game.ts";
import { meanOf } from "../intervals.ts";
import { PlayOuts } from "../playouts.ts";
import { chancesIn } from "./chances.ts";
import { changeForeseen, type Decision } from "./expectation.ts";

const WORLDS = { atFirst: 3, inAll: 8 };
/** A move that seems to lose less than this gets no more worlds, and no trial. */
export const LEAST_DOUBT = 0.01;

export interface Doubt {
  /** What `normal` would have played. */
  better: Path;
  /** What the move seems to lose beside it. It is below zero if the move seems the better one. */
  loss: number;
  /** How often the judgement was asked. */
  actions: number;
}

const same = (one: Path, other: Path): boolean => one.join() === other.join();

/** Null for a move that `normal` would have made, or with which `hard`'s own plan goes on: `normal` would not follow it up. */
export function doubtAbout(decision: Decision, played: Path): Doubt | null {
  const { game, state, seat, seats, label } = decision;
  const random = seededRandom(`doubt ${label}`);
  const world = game.imagine(state, seat, random);
  const better = nth(game.bot.moves(world, seat, random), 0);
  if (same(better, played)) return null;
  if (game.bot.exact) {
    return { better, loss: changeForeseen(decision, better) - changeForeseen(decision, played), actions: 1 };
  }

  let actions = 1;
  const bot: Game["bot"] = {
    ...game.bot,
    value: (end) => nth(chancesIn(game, end, seats), seat),
    moves(...position) {
      actions++;
      return game.bot.moves(...position);
    },
  };
  const playOuts = new PlayOuts({ game: { ...game, bot }, world, seat, seats }, "turn");
  const lossInOneWorld = (): number => {
    const chanceAfter = playOuts.inWorld(random);
    return chanceAfter({ action: better }) - chanceAfter({ action: played });
  };
  const losses = range(WORLDS.atFirst).map(lossInOneWorld);
  if (losses.some((loss) => Math.abs(loss) >= LEAST_DOUBT)) {
    const planned = game.bot.expert?.(world, seat, random) ?? game.bot.styles?.[0]?.next(world, seat, random);
    if (planned && same(planned, played)) return null;
    losses.push(...range(WORLDS.inAll - WORLDS.atFirst).map(lossInOneWorld));
  }
  return { better, loss: meanOf(losses).value, actions };
}
