import type { Path } from "../../shared/offers.ts";
import type { BotLevel, Seat } from "../../shared/play.ts";
import { seededRandom } from "../../shared/random.ts";
import type { Game } from "../engine/game.ts";
import { decide } from "./levels.ts";

/** All that a bot is given. `world` comes from `imagine`, and `seed` has nothing to do with the match's dice. */
export interface Question {
  game: Game;
  level: BotLevel;
  world: unknown;
  seat: Seat;
  seed: string;
}

export interface Thinker {
  think(question: Question): Promise<Path | null>;
  close(): Promise<void>;
}

/** Thinks on the calling thread. */
export const directThinker: Thinker = {
  think: ({ game, level, world, seat, seed }) =>
    Promise.resolve().then(() => decide(game, level, world, seat, seededRandom(seed))),
  close: () => Promise.resolve(),
};
