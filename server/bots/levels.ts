import { isLeaf, type Offers, type Path } from "../../shared/core/offers.ts";
import type { BotLevel } from "../../shared/core/play.ts";
import type { Random } from "../../shared/core/random.ts";
import { DEFAULT_BUDGET, search, type Budget, type Situation } from "./search.ts";

/** Out of turn, the `random` bot acts on one chance in this many. */
const RANDOM_INTERRUPTS = 10;
/** How often in 100 the `easy` bot takes a sensible move that is not the best, or overlooks a chance out of turn. */
const EASY_MISTAKES = 45;

/** Picks evenly at each fork, so that a wide choice does not crowd out a narrow one. */
export function randomAction(offers: Offers, random: Random): Path {
  const path: string[] = [];
  for (let node = offers; !isLeaf(node);) {
    const [word, next] = random.pick(Object.entries(node));
    path.push(word);
    node = next;
  }
  return path;
}

/** Whether `hard` would search here. It answers out-of-turn and timed prompts at once, so that its timing says nothing. */
export function isSearchable({ game, world, seat }: Situation): boolean {
  const prompt = game.prompt(world, seat);
  return !game.bot.exact && prompt?.due === true && !prompt.limit;
}

/** A bot's action, or null when it lets an optional moment pass. */
export function decide(
  situation: Situation,
  level: BotLevel,
  random: Random,
  budget: Budget = DEFAULT_BUDGET,
): Path | null {
  const { game, world, seat } = situation;
  const prompt = game.prompt(world, seat);
  if (!prompt) return null;
  if (level === "random") {
    const offers = prompt.due || random.int(RANDOM_INTERRUPTS) === 0 ? game.offers(world, seat) : null;
    return offers && randomAction(offers, random);
  }
  if (level === "hard" && isSearchable(situation)) {
    return (
      game.bot.expert?.(world, seat, random) ?? search(situation, game.bot.moves(world, seat, random), random, budget)
    );
  }
  const moves = game.bot.moves(world, seat, random);
  const errs = level === "easy" && random.int(100) < (game.bot.mistakes ?? EASY_MISTAKES);
  if (errs && !prompt.due) return null;
  return errs && moves.length > 1 ? random.pick(moves.slice(1)) : (moves[0] ?? null);
}
