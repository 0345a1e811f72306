import { nth, range } from "../../../shared/core/lists.ts";
import type { Forecast, Game, Side } from "../../engine/game.ts";

/** Each side's share of the chance, which add up to 1. */
export function sharesOf(sides: readonly Side[], weights: Forecast<unknown>["weights"]): number[] {
  const scores = sides.map(({ signs }) =>
    Object.entries(signs).reduce((sum, [name, sign]) => sum + sign * (weights[name] ?? 0), 0),
  );
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, each) => sum + each, 0);
  const undecided = sides.reduce((rest, { atOnce = 0 }) => rest - atOnce, 1);
  return sides.map(({ atOnce = 0 }, index) => atOnce + (undecided * nth(odds, index)) / total);
}

/** Each seat's chance of winning, as someone would put it who saw every hand. */
export function chancesIn<State>(game: Game<State>, state: State, seats: number): number[] {
  const outcome = game.outcome(state);
  if (outcome) return range(seats).map((seat) => Number(outcome.winners.includes(seat)));
  if (!game.forecast) return range(seats).map((seat) => game.bot.value(state, seat));
  const sides = game.forecast.sides(state);
  const shares = sharesOf(sides, game.forecast.weights);
  return range(seats).map((seat) =>
    sides.reduce((sum, side, index) => sum + (side.seats.includes(seat) ? nth(shares, index) : 0), 0),
  );
}
