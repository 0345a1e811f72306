import { ok } from "node:assert";
import { Effects } from "../../server/engine/effects.ts";
import { must, range } from "../../shared/core/lists.ts";
import { isOffered } from "../../shared/core/offers.ts";
import { KeyedRandom } from "../../shared/core/random.ts";
import { spreadOf, type Spread } from "../figures.ts";
import { keyOf, type Recording } from "../recordings.ts";

export interface RulesSize {
  runs: number;
  msPerRun: number;
}

/** The milliseconds that a match's offers and actions take. */
function timeMatch(recording: Recording): number {
  const { game, seats, actions } = recording;
  const random = new KeyedRandom(keyOf(recording));
  const state = game.setup(game.options.parse({}), seats, new Effects(random));
  const start = performance.now();
  for (const { seat, action } of actions) {
    ok(isOffered(game.offers(state, must(seat)), action), "A recorded action is not offered");
    game.apply(state, must(seat), action, new Effects(random));
  }
  return performance.now() - start;
}

/** Actions a second. The first run only warms up. */
export function rules(recordings: Recording[], { runs, msPerRun }: RulesSize): Spread {
  const speeds = range(1 + runs).map(() => {
    let [actions, ms] = [0, 0];
    while (ms < msPerRun) {
      for (const recording of recordings) {
        ms += timeMatch(recording);
        actions += recording.actions.length;
      }
    }
    return (1000 * actions) / ms;
  });
  return spreadOf(speeds.slice(1));
}
