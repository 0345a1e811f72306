import { nth, range, ranked } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { meanOf } from "../intervals.ts";
import { PlayOuts } from "../playouts.ts";
import { chancesIn } from "./chances.ts";
import { changeForeseen, type Decision } from "./expectation.ts";

const ALTERNATIVES = 2;
const WORLDS_TO_FIND = 2;
const WORLDS_TO_CONFIRM = 16;
/** A smaller loss is not worth a word. */
const LEAST_LOSS = 0.01;
/** Where the values are exact, only rounding is. */
const ROUNDING = 1e-9;

export interface Verdict {
  better: Path;
  loss: number;
}

function exactVerdict(decision: Decision, played: Path, best: Path): Verdict | null {
  const loss = changeForeseen(decision, best) - changeForeseen(decision, played);
  return loss > ROUNDING ? { better: best, loss } : null;
}

/**
 * A move that was clearly better than the one played, judged only in worlds that the seat could imagine. Each is played
 * to the end of the turn. The most promising is then tried in fresh worlds, where its whole interval must show a gain.
 */
export function verdictOn(decision: Decision, played: Path): Verdict | null {
  const { game, state, seat, seats, label } = decision;
  const random = seededRandom(`verdict ${label}`);
  const world = game.imagine(state, seat, random);
  const moves = game.bot.moves(world, seat, random);
  if (game.bot.exact) return exactVerdict(decision, played, nth(moves, 0));
  const others = moves.filter((move) => move.join() !== played.join()).slice(0, ALTERNATIVES);
  if (others.length === 0) return null;

  const bot = { ...game.bot, value: (end: unknown) => nth(chancesIn(game, end, seats), seat) };
  const playOuts = new PlayOuts({ game: { ...game, bot }, world, seat, seats }, "turn");
  const gainsOf = (actions: Path[], worlds: number): number[][] => {
    const byWorld = range(worlds).map(() => {
      const chanceAfter = playOuts.inWorld(random);
      const usual = chanceAfter({ action: played });
      return actions.map((action) => chanceAfter({ action }) - usual);
    });
    return actions.map((_, index) => byWorld.map((gains) => nth(gains, index)));
  };

  const found = gainsOf(others, WORLDS_TO_FIND).map((gains, index) => ({
    better: nth(others, index),
    gain: meanOf(gains).value,
  }));
  const { better, gain } = nth(
    ranked(found, (each) => each.gain),
    0,
  );
  if (gain < LEAST_LOSS) return null;
  const { value, low } = meanOf(nth(gainsOf([better], WORLDS_TO_CONFIRM), 0));
  return value >= LEAST_LOSS && low > 0 ? { better, loss: value } : null;
}
