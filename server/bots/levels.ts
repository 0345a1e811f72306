import { isLeaf, type Offers, type Path } from "../../shared/offers.ts";
import type { BotLevel, Seat } from "../../shared/play.ts";
import type { Random } from "../../shared/random.ts";
import type { Game } from "../engine/game.ts";

/** Out of turn, the `random` bot acts on one chance in this many. */
const RANDOM_INTERRUPTS = 10;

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

/** A bot's action in a world from `imagine`, or null when it lets an optional moment pass. */
export function decide<State>(
  game: Game<State>,
  level: BotLevel,
  world: State,
  seat: Seat,
  random: Random,
): Path | null {
  const prompt = game.prompt(world, seat);
  if (!prompt) return null;
  if (level === "random") {
    const offers = prompt.due || random.int(RANDOM_INTERRUPTS) === 0 ? game.offers(world, seat) : null;
    return offers && randomAction(offers, random);
  }
  return game.bot.moves(world, seat, random)[0] ?? null;
}
