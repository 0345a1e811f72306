/** Solves Storm the Castle, and checks the answer by simulation. Usage: tsx bench/storm.ts [MATCHES] */
import { simulate } from "../server/bots/simulate.ts";
import { storm } from "../server/games/storm/index.ts";
import { opening } from "../server/games/storm/rules.ts";
import { solved } from "../server/games/storm/solved.ts";
import { nth } from "../shared/core/lists.ts";

const matches = Number(process.argv[2] ?? 20_000);

const start = performance.now();
const chance = solved(opening()).value(opening());
console.log(
  `solved ${solved(opening()).size} positions in ${Math.round(performance.now() - start)} ms: ${chance} from Start`,
);

console.log(`with random choices: ${solved(opening()).blindValue(opening())}`);

const wins = nth(simulate(storm, { bots: ["normal"], matches, seed: 1 }).wins, 0);
const errors = (wins / matches - chance) / Math.sqrt((chance * (1 - chance)) / matches);
console.log(`the bot won ${wins} of ${matches}, ${errors.toFixed(2)} standard errors from that`);
