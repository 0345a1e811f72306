import { startOf } from "../../bench/review/matches.ts";
import { reviewAtOnce } from "../../server/bots/review/work.ts";

export const byPeople = (inputs) => inputs.map((input) => ({ by: "person", ...input }));

export function reviewOfRecord(game, record, label = "review") {
  return reviewAtOnce(startOf(game, record), byPeople(record.actions), label);
}

/** The game with a smaller budget for its trials. */
export function hasty(game, actions) {
  return { ...game, forecast: { ...game.forecast, depth: { ...game.forecast.depth, actions } } };
}
