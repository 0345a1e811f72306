// Fits a game's forecast to self-play, and prints its weights.json: tsx bench/review/fit.ts GAME [MATCHES]
import { library } from "../../server/cli/library.ts";
import type { Side } from "../../server/engine/game.ts";
import { must } from "../../shared/core/lists.ts";
import { fitWeights, type Course } from "./fitting.ts";
import { series, visit } from "./matches.ts";

const POSITIONS_PER_MATCH = 60;

const [id = "chillon", count = "240"] = process.argv.slice(2);
const game = must(library.find(id), "game");
const forecast = must(game.forecast, "forecast");

const courses: Course[] = [];
for (const record of series(game, "fit", Number(count))) {
  const positions: Side[][] = [];
  visit(game, record, POSITIONS_PER_MATCH, ({ state }) => positions.push(forecast.sides(state)));
  const { winners } = record.outcome;
  const won = must(positions[0]).filter(({ seats }) =>
    winners.length > 0 ? winners.includes(seats[0]) : !seats.length,
  );
  const result = new Map(won.map(({ seats }) => [seats.join(), 1 / won.length]));
  if (won.length > 0) courses.push({ positions, result });
}
console.log(fitWeights(courses, { lambda: 0.9, ridge: 6 }));
