/** Plays bot matches and counts wins, and escapes by what they used. Usage: tsx bench/colditz-balance.ts BOTS [MATCHES] [SEED] */
import { simulate } from "../server/bots/simulate.ts";
import { colditz } from "../server/games/colditz/index.ts";
import type { BotLevel } from "../shared/core/play.ts";

const [bots = "normal,normal,normal,normal", matches = "200", seed = "1"] = process.argv.slice(2);
const means: Record<string, number> = {};
const targets: Record<string, number> = {};
let actions = 0;
let arrests = 0;

const summary = simulate(colditz, { bots: bots.split(",") as BotLevel[], matches: Number(matches), seed }, (play) => {
  actions += play.actions.length;
  arrests += play.run.state.arrests;
  for (const escape of play.run.state.escapes) {
    for (const each of escape.means) means[each] = (means[each] ?? 0) + 1;
    targets[escape.target] = (targets[escape.target] ?? 0) + 1;
  }
});
console.log(JSON.stringify({ ...summary, means, targets, actions, arrests }));
