import { expect, onTestFinished, test } from "vitest";
import { decide } from "../../server/bots/levels.ts";
import { answer } from "../../server/bots/quick.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { Thinker } from "../../server/bots/thinker.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";

const { run } = new SelfPlay(chillon, ["normal", "normal"], 1).playOut(20);
const [seat] = run.due;
const situation = { game: chillon, world: chillon.imagine(run.state, seat, seededRandom(1)), seat, seats: 2 };
const quickChoice = (seed) => decide(situation, "normal", seededRandom(seed));

function thinkerWith(threads) {
  const thinker = new Thinker(new URL("mock-worker.js", import.meta.url).href, threads);
  onTestFinished(() => thinker.close());
  return (seed, level = "hard") => thinker.think(situation, level, seed);
}

test("a worker is given the imagined world, a seed and a deadline, and nothing else of the match", async () => {
  const [task] = await thinkerWith(1)("echo");
  expect(JSON.parse(task)).toEqual({
    game: "chillon",
    rulesVersion: chillon.rulesVersion,
    world: situation.world,
    seat,
    seats: 2,
    seed: "echo",
    until: expect.any(Number),
  });
});

test("only hard searches, and with no threads it plays as normal", async () => {
  expect(await thinkerWith(1)("a", "normal")).toEqual(quickChoice("a"));
  expect(await thinkerWith(0)("a")).toEqual(quickChoice("a"));
});

test("one thread takes a search and lets two wait, and the rest get the quick choice", async () => {
  const think = thinkerWith(1);
  await think("warm");
  const answers = await Promise.all(range(6).map(() => think("a")));
  expect(answers).toEqual([...Array(3).fill(["searched"]), ...Array(3).fill(quickChoice("a"))]);
  expect(await think("a")).toEqual(["searched"]);
});

test.each(["die", "throw", "hang"])("should a worker %s, the bot answers, and the next search runs", async (fault) => {
  const think = thinkerWith(1);
  expect(await think(fault)).toEqual(quickChoice(fault));
  expect(await think("a")).toEqual(["searched"]);
});

test("a search that waits behind a worker that dies still runs", async () => {
  const think = thinkerWith(1);
  expect(await Promise.all([think("die"), think("a")])).toEqual([quickChoice("die"), ["searched"]]);
});

test("quick choices go to their thread together, and are made here if it dies", async () => {
  const thinker = new Thinker(new URL("mock-worker.js", import.meta.url).href, 1);
  onTestFinished(() => thinker.close());
  const question = (seed) => ({ state: JSON.stringify(run.state), seat, seats: 2, level: "normal", seed });
  const choose = (seeds) => Promise.all(seeds.map((seed) => thinker.quick.choose(chillon, question(seed))));
  expect(await choose(["a", "die"])).toEqual(["a", "die"].map((seed) => answer(chillon, question(seed))));
  expect(await choose(["a", "b", "c"])).toEqual(Array(3).fill(["one of 3"]));
});

test("work for an idle thread waits behind the bots' searches, and behind every part of a review", async () => {
  const thinker = new Thinker(new URL("mock-worker.js", import.meta.url).href, 1);
  onTestFinished(() => thinker.close());
  const { signal } = new AbortController();
  const done = [];
  async function review() {
    for (const part of range(3)) done.push(await thinker.inSpareTime("echo", `part ${part}`, signal));
  }
  await Promise.all([
    thinker.whenIdle("echo", "trial", signal).then((name) => done.push(name)),
    thinker.think(situation, "hard", "a").then(([name]) => done.push(name)),
    review(),
  ]);
  expect(done).toEqual(["searched", "part 0", "part 1", "part 2", "trial"]);
});
