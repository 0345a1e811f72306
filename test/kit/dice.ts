import { seededRandom } from "../../shared/core/random.ts";

/** Randomness for rule tests: dice come from `loaded` while it has any, and all else from the seed. */
export function loadedRandom(loaded: number[], seed = "rules") {
  const random = seededRandom(seed);
  const fairDie = random.die.bind(random);
  random.die = () => loaded.shift() ?? fairDie();
  return random;
}
