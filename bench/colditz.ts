/** Times Colditz's largest offers, and its rules alone. Usage: tsx bench/colditz.ts */
import { SelfPlay } from "../server/bots/selfplay.ts";
import { Effects } from "../server/engine/effects.ts";
import { colditz } from "../server/games/colditz/index.ts";
import { median, must, nth, range } from "../shared/core/lists.ts";
import { allActions } from "../shared/core/offers.ts";
import { KeyedRandom, matchKey, seededRandom } from "../shared/core/random.ts";
import { widenOffers } from "./widest-offers.ts";

function largestOffers(): void {
  const state = colditz.setup(colditz.options.parse({}), 6, new Effects(seededRandom("bench")));
  widenOffers(state);
  const times = range(1000).map(() => {
    const start = performance.now();
    colditz.offers(state, 0);
    return performance.now() - start;
  });
  const offers = colditz.offers(state, 0);
  const p95 = nth(
    times.toSorted((a, b) => a - b),
    950,
  );
  console.log(`36 pips and 16 guards: ${allActions(offers).length} actions, ${JSON.stringify(offers).length} bytes`);
  console.log(`built in ${must(median(times)).toFixed(2)} ms (median), ${p95.toFixed(2)} ms (95th percentile)`);
}

function rulesAlone(): void {
  const records = range(10).map((seed) =>
    new SelfPlay(
      colditz,
      range(4).map(() => "normal"),
      seed,
    )
      .playOut()
      .record(),
  );
  const start = performance.now();
  for (const { seed, nonces, actions, options } of records) {
    const turn = new Effects(new KeyedRandom(matchKey(seed, nonces)));
    const state = colditz.setup(colditz.options.parse(options), 4, turn);
    for (const { seat, action } of actions) {
      colditz.offers(state, must(seat));
      colditz.apply(state, must(seat), action, turn);
    }
  }
  const actions = records.flatMap((record) => record.actions).length;
  console.log(`offers and apply: ${Math.round((actions * 1000) / (performance.now() - start))} actions a second`);
}

largestOffers();
rulesAlone();
