import { describe, expect, test } from "vitest";
import { randomAction } from "../../server/bots/levels.ts";
import { isRefuted } from "../../server/bots/puzzles/judging.ts";
import { Proof, withinBudget } from "../../server/bots/puzzles/proof.ts";
import { library } from "../../server/cli/library.ts";
import { taskAt } from "../../server/engine/goals.ts";
import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { Visitor } from "../kit/club.ts";
import { collectionOf, ownMatch, playLine, PUZZLE_GAMES, solves, tryIn } from "../kit/puzzles.ts";
import { LONG, postern } from "../kit/server.ts";
import { ownSite } from "../kit/site.ts";

const SAMPLE = LONG ? Infinity : 5;
const [WORLDS, PLAYERS] = [20, 40];

function isSolvedAtRandom(puzzle, label) {
  const [run, random] = [tryIn(puzzle, label), seededRandom(label)];
  while (!run.outcome) run.perform({ seat: run.due[0], action: randomAction(run.offers(run.due[0]), random) });
  return run.outcome.winners.includes(puzzle.seat);
}

describe.each(PUZZLE_GAMES)("$id", ({ id }) => {
  test("a seeded sample of the puzzles is proved again", { timeout: 900_000 }, async () => {
    const sample = seededRandom(`sample ${id}`)
      .shuffle([...(await collectionOf(id))])
      .slice(0, SAMPLE);
    for (const puzzle of sample) {
      const [game, state] = [library.find(id, puzzle.rulesVersion), JSON.parse(puzzle.position)];
      const task = taskAt(game.puzzles, state, puzzle);
      const proof = new Proof(game, task, { actions: 3000 });
      const found = {
        id: puzzle.id,
        sure: withinBudget(() => proof.succeeds(proof.nodeOf(state))),
        inEveryWorld: range(WORLDS).every((world) => solves(puzzle, world)),
        obviousFails: isRefuted(game, state, task, puzzle.obvious),
        mostFail: range(PLAYERS).filter((player) => isSolvedAtRandom(puzzle, player)).length < PLAYERS / 2,
      };
      expect(found).toEqual({ id: puzzle.id, sure: true, inEveryWorld: true, obviousFails: true, mostFail: true });
    }
  });
});

test("the command finds the same puzzles for the same seed, and a server plays them by their ids", async () => {
  const mine = () => postern(["puzzles", "manor", "--count", "2", "--seed", "fresh", "--json"]);
  const [once, again] = [await mine(), await mine()];
  expect(again).toEqual({ ...once, code: 0 });
  const [site, puzzles] = [await ownSite(), JSON.parse(once.stdout)];
  const shipped = (await collectionOf("manor")).map(({ id }) => id);
  expect(puzzles.filter(({ id }) => !shipped.includes(id))).toHaveLength(2);
  for (const { id, seat, solution } of puzzles) {
    const match = ownMatch(site, await new Visitor(site).ok("POST", `/puzzles/${id}/attempts`, { name: "Ada" }));
    expect((await playLine(match, solution)).outcome.winners).toEqual([seat]);
  }
  const nowhere = puzzles[0].id.replace(/-\d+-\d+$/, "-0-0");
  expect(await new Visitor(site).status("POST", `/puzzles/${nowhere}/attempts`, { name: "Ada" })).toBe(404);
});
