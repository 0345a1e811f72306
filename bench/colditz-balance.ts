// What `simulate` does not count in Colditz: tsx bench/colditz-balance.ts SEATS [MATCHES] [SEED] [OPTIONS]
import { simulate } from "../server/bots/simulate.ts";
import { colditz } from "../server/games/colditz/index.ts";

const [seats = "4", matches = "400", seed = "2", options = "{}"] = process.argv.slice(2);
const simulation = {
  bots: Array(Number(seats)).fill("normal"),
  matches: Number(matches),
  seed,
  options: JSON.parse(options),
};
const means: Record<string, number> = {};
const totals = { inLastTwoRounds: 0, offers: 0, trades: 0, mostChangesOfPlayer: 0 };

const { winRates, ...summary } = simulate(colditz, simulation, ({ run: { state }, told }) => {
  const count = (type: string): number => told.filter(({ event }) => event.type === type).length;
  const { lastRound } = colditz.table(state);
  totals.inLastTwoRounds += Number(lastRound > 0 && state.round >= lastRound - 1);
  totals.offers += count("offered");
  totals.trades += count("traded");
  totals.mostChangesOfPlayer = Math.max(totals.mostChangesOfPlayer, count("turnBegan"));
  for (const each of state.escapes.flatMap((escape) => escape.means)) means[each] = (means[each] ?? 0) + 1;
});
console.log(JSON.stringify({ ...summary, german: winRates[0], ...totals, means }));
