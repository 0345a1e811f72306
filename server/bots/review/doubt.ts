// The first look at a move: quick, and only to the end of the turn.
import { nth, range } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import type { Game } from "../../engine/game.ts";
import { meanOf } from "../intervals.ts";
import { PlayOuts } from "../playouts.ts";
import { chancesIn } from "./chances.ts";
import { changeForeseen, type Decision } from "./expectation.ts";

/** Where a roll can end the match, two moves at different odds end alike in most worlds, so it takes more to tell them apart. */
const WORLDS = { atFirst: 3, inAll: 8, nearTheEnd: 32 };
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

/** The seat's chance at the end of the turn after each move, in one world. */
interface Ends {
  better: number;
  played: number;
}

const lossIn = ({ better, played }: Ends): number => better - played;
const isDecided = (chance: number): boolean => chance === 0 || chance === 1;

function worldsNeeded(first: readonly Ends[]): number {
  if (first.some(({ better, played }) => isDecided(better) && isDecided(played))) return WORLDS.nearTheEnd;
  return first.some((ends) => Math.abs(lossIn(ends)) >= LEAST_DOUBT) ? WORLDS.inAll : WORLDS.atFirst;
}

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
  const inOneWorld = (): Ends => {
    const chanceAfter = playOuts.inWorld(random);
    return { better: chanceAfter({ action: better }), played: chanceAfter({ action: played }) };
  };
  const worlds = range(WORLDS.atFirst).map(inOneWorld);
  const more = worldsNeeded(worlds) - worlds.length;
  if (more > 0) {
    const planned = game.bot.expert?.(world, seat, random) ?? game.bot.styles?.[0]?.next(world, seat, random);
    if (planned && same(planned, played)) return null;
    worlds.push(...range(more).map(inOneWorld));
  }
  return { better, loss: meanOf(worlds.map(lossIn)).value, actions };
}
