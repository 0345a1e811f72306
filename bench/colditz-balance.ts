// What `simulate` does not count in Colditz: tsx bench/colditz-balance.ts SEATS [MATCHES] [SEED] [OPTIONS] [VERSION]
import type { SelfPlay } from "../server/bots/selfplay.ts";
import { simulate } from "../server/bots/simulate.ts";
import { exposed } from "../server/games/colditz/bot/dash.ts";
import { colditzVersions } from "../server/games/colditz/index.ts";
import type { State } from "../server/games/colditz/state.ts";
import { median, must, nth } from "../shared/core/lists.ts";
import { GERMAN, type ColditzEvent } from "../shared/games/colditz/view.ts";

const [seats = "4", matches = "400", seed = "2", options = "{}", version = colditzVersions.length] =
  process.argv.slice(2);
const game = nth(colditzVersions, Number(version) - 1);

/**
 * The round of the first attempt to break out: a prisoner whose team has a Kit walks out of shelter,
 * and stops where a guard could take him or gets to a target. Walking into a guard is no attempt.
 */
function firstAttempt(events: readonly ColditzEvent[], state: State): number {
  const withKit = new Set(state.options.startWithKit ? state.teams.map(({ seat }) => seat) : []);
  let round = 1;
  for (const [index, event] of events.entries()) {
    if (event.type === "turnBegan") round = event.round;
    if (event.type === "kitClaimed") withKit.add(event.seat);
    if (event.type !== "powMoved" || !withKit.has(event.seat)) continue;
    const [from, to] = [nth(event.route, 0), must(event.route.at(-1))];
    const breaksCover = !exposed(from) && exposed(to);
    if (breaksCover && events[index + 1]?.type !== "arrested") return round;
  }
  return Infinity;
}

const allies = { wins: 0, inLastRound: 0, byDoOrDie: 0 };
const totals = { withDoOrDie: 0, offers: 0, trades: 0 };
const means: Record<string, number> = {};
const byMatch = { firstAttempt: [] as number[], firstEscape: [] as number[], actions: [] as number[] };

function study({ run: { state }, told, actions }: SelfPlay<State>): void {
  const events = told.map(({ event }) => event as ColditzEvent);
  const count = (type: string): number => events.filter((event) => event.type === type).length;
  if (state.outcome?.winners.some((seat) => seat !== GERMAN)) {
    allies.wins++;
    allies.inLastRound += Number(state.round === game.table(state).lastRound);
    allies.byDoOrDie += Number(state.escapes.at(-1)?.means.includes("doOrDie"));
  }
  totals.withDoOrDie += Number(count("dared") > 0);
  totals.offers += count("offered");
  totals.trades += count("traded");
  for (const each of state.escapes.flatMap((escape) => escape.means)) means[each] = (means[each] ?? 0) + 1;
  byMatch.firstAttempt.push(firstAttempt(events, state));
  byMatch.firstEscape.push(state.escapes[0]?.round ?? Infinity);
  byMatch.actions.push(actions.length);
}

const simulation = {
  bots: Array(Number(seats)).fill("normal"),
  matches: Number(matches),
  seed,
  options: JSON.parse(options),
};
const { winRates, ...summary } = simulate(game, simulation, study);
const medians = Object.fromEntries(Object.entries(byMatch).map(([name, values]) => [name, median(values)]));
console.log(JSON.stringify({ ...summary, german: winRates[GERMAN], allies, medians, ...totals, means }));
