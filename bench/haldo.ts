// How often bots win Haldo, and how fast its rules run: tsx bench/haldo.ts [matches] [bots]
import { simulate } from "../server/bots/simulate.ts";
import { Effects } from "../server/engine/effects.ts";
import { haldo } from "../server/games/haldo/index.ts";
import { KeyedRandom, matchKey } from "../shared/core/random.ts";

const matches = Number(process.argv[2] ?? 200);
const bots = (process.argv[3] ?? "normal,normal").split(",");
const records = [];

const began = process.cpuUsage();
const summary = simulate(haldo, { bots, matches, seed: 1 }, (play) => {
  if (play.run.outcome) records.push(play.record());
});
const played = process.cpuUsage(began);

const replaying = process.cpuUsage();
for (const { seed, nonces, actions } of records) {
  const random = new KeyedRandom(matchKey(seed, nonces));
  const state = haldo.setup(haldo.options.parse({}), bots.length, new Effects(random));
  for (const { seat, action } of actions) {
    haldo.offers(state, seat);
    haldo.apply(state, seat, action, new Effects(random));
  }
}
const actions = records.reduce((sum, record) => sum + record.actions.length, 0);
console.log({
  ...summary,
  msPerBotAction: Number((played.user / 1000 / actions).toFixed(2)),
  ruleActionsPerSecond: Math.round(actions / (process.cpuUsage(replaying).user / 1e6)),
});
