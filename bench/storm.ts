/** Solves Storm the Castle, checks the answer by simulation, and times the rules. Usage: tsx bench/storm.ts [MATCHES] */
import { simulate } from "../server/bots/simulate.ts";
import { Effects } from "../server/engine/effects.ts";
import { storm } from "../server/games/storm/index.ts";
import { opening } from "../server/games/storm/rules.ts";
import { solved } from "../server/games/storm/solver.ts";
import { nth } from "../shared/lists.ts";
import { allActions } from "../shared/offers.ts";
import { seededRandom } from "../shared/random.ts";

const matches = Number(process.argv[2] ?? 20_000);

let start = performance.now();
const chance = solved().value(opening());
console.log(`solved ${solved().size} positions in ${Math.round(performance.now() - start)} ms: ${chance} from Start`);

console.log(`with random choices: ${solved().blindValue(opening())}`);

const wins = nth(simulate(storm, { bots: ["normal"], matches, seed: 1 }).wins, 0);
const errors = (wins / matches - chance) / Math.sqrt((chance * (1 - chance)) / matches);
console.log(`the bot won ${wins} of ${matches}, ${errors.toFixed(2)} standard errors from that`);

const random = seededRandom("bench");
let actions = 0;
start = performance.now();
while (actions < 200_000) {
  const turn = new Effects(random);
  for (const state = storm.setup({}, 1, turn); !storm.outcome(state); actions++) {
    storm.apply(state, 0, random.pick(allActions(storm.offers(state, 0))), turn);
  }
}
console.log(`offers and apply: ${Math.round((actions * 1000) / (performance.now() - start))} actions a second`);
