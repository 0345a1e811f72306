// How Chaos Manor plays between bots, and how fast its rules run: tsx bench/manor.ts [matches] [bots]
import { simulate } from "../server/bots/simulate.ts";
import { Effects } from "../server/engine/effects.ts";
import { manor } from "../server/games/manor/index.ts";
import { KeyedRandom, matchKey } from "../shared/core/random.ts";

const matches = Number(process.argv[2] ?? 200);
const bots = (process.argv[3] ?? "normal,normal,normal,normal").split(",");
const seen = { keyStolen: 0, escapeStopped: 0, firstPlayerWon: 0 };
const records = [];

const began = process.cpuUsage();
const summary = simulate(manor, { bots, matches, seed: 1 }, (play) => {
  const events = play.told.map(({ event }) => event);
  seen.keyStolen += Number(events.some(({ type, card }) => type === "stole" && card === "key"));
  seen.escapeStopped += Number(events.some(({ type }) => type === "stopped"));
  seen.firstPlayerWon += Number(play.run.outcome?.winners[0] === play.run.state.first);
  if (play.run.outcome) records.push(play.record());
});
const played = process.cpuUsage(began);

const replaying = process.cpuUsage();
for (const { seed, nonces, actions } of records) {
  const random = new KeyedRandom(matchKey(seed, nonces));
  const state = manor.setup({}, bots.length, new Effects(random));
  for (const { seat, action } of actions) {
    manor.offers(state, seat);
    manor.apply(state, seat, action, new Effects(random));
  }
}
const actions = records.reduce((sum, record) => sum + record.actions.length, 0);
console.log({
  ...summary,
  matchesWhere: seen,
  msPerBotAction: Number((played.user / 1000 / actions).toFixed(2)),
  ruleActionsPerSecond: Math.round(actions / (process.cpuUsage(replaying).user / 1e6)),
});
