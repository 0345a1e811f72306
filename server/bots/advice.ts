import type { Path } from "../../shared/core/offers.ts";
import type { Phrase } from "../../shared/core/phrase.ts";
import type { Random } from "../../shared/core/random.ts";
import type { Situation } from "./playouts.ts";

export interface Advice {
  action: Path;
  /** In the game's catalogue. */
  reason: Phrase;
}

/**
 * A bot's choice as a hint. If the table would warn against it, the hint is the judgement's best move that draws no
 * warning, where there is one.
 */
export function advise<State>({ game, world, seat }: Situation<State>, choice: Path, random: Random): Advice {
  const isSound = (action: Path): boolean => {
    const { warning } = game.describe(world, seat, action);
    return !warning || (game.bot.prices ?? []).includes(warning.key);
  };
  const action = isSound(choice) ? choice : (game.bot.moves(world, seat, random).find(isSound) ?? choice);
  return { action, reason: game.bot.reason(world, seat, action) };
}
