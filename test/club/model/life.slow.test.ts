import { expect, onTestFinished, test } from "vitest";
import { LONG } from "../../kit/server.ts";
import { checkAll } from "./checks.ts";
import { STEPS } from "./steps.ts";
import { World } from "./world.ts";

// The seed fixes the choice of steps. The server still makes its own ids and dice, so a failure shows the steps that led to it.

const LENGTH = LONG ? 10_000 : 2000;
const SEEDS = LONG ? ["life 1", "life 2", "life 3"] : ["life 1"];
const WEIGHTED = Object.entries(STEPS).flatMap(([name, [weight]]) => Array(weight).fill(name));
const ENDINGS = ["played", "resigned", "timed-out", "no-show", "replaced", "rated"].map((how) => `ending: ${how}`);

/** A bot may move between two reads of a check, so a fault counts only if it stays. */
async function checkSettled(world) {
  await world.settle();
  await checkAll(world).catch(async () => {
    await world.settle();
    await checkAll(world);
  });
}

test.each(SEEDS)("a club's life keeps its promises at every step (%s)", { timeout: 3_600_000 }, async (seed) => {
  const world = await new World(seed).open();
  onTestFinished(() => world.close());
  const history = [];
  try {
    while (history.length < LENGTH) {
      const [name, member] = [world.pick(WEIGHTED), world.pick(world.members)];
      history.push(`${member.name} ${name}`);
      if ((await STEPS[name][1](world, member)) === false) history.pop();
      else await checkSettled(world).then(() => world.count(name));
    }
  } catch (cause) {
    throw new Error(`Step ${history.length}, after: ${history.slice(-12).join(", ")}`, { cause });
  }
  const missed = [...Object.keys(STEPS), ...ENDINGS, "tournament: played out"].filter((what) => !world.tally[what]);
  expect(missed, JSON.stringify(world.tally)).toEqual([]);
});
