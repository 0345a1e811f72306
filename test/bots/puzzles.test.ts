import { describe, expect, test, vi } from "vitest";
import { isRefuted, searchTimer } from "../../server/bots/puzzles/judging.ts";
import { traitOf } from "../../server/bots/puzzles/miner.ts";
import { Proof, withinBudget } from "../../server/bots/puzzles/proof.ts";
import { library } from "../../server/cli/library.ts";
import { taskAt } from "../../server/engine/goals.ts";
import { collectionOf, PUZZLE_GAMES, solves, tryIn } from "../kit/puzzles.ts";

function proofOf(puzzle, state, actions = 5000) {
  const game = library.find(puzzle.game, puzzle.rulesVersion);
  const proof = new Proof(game, taskAt(game.puzzles, state, puzzle), { actions });
  return withinBudget(() => proof.succeeds(proof.nodeOf(state)));
}

describe.each(PUZZLE_GAMES)("$id", (game) => {
  test("comes with a hundred different puzzles, of three difficulties, whose goals have words", async () => {
    const puzzles = await collectionOf(game.id);
    for (const field of ["id", "position"])
      expect(new Set(puzzles.map((each) => each[field])).size).toBe(puzzles.length);
    expect(puzzles.length).toBeGreaterThanOrEqual(100);
    for (const difficulty of ["easy", "medium", "hard"])
      expect(puzzles.filter((each) => each.difficulty === difficulty).length).toBeGreaterThanOrEqual(20);
    expect(Object.keys(game.puzzles.goals).filter((goal) => !game.messages[`puzzle.${goal}`])).toEqual([]);
  });

  test("repeats no trick more often than the game allows", async () => {
    const tricks = (await collectionOf(game.id)).map((puzzle) => traitOf(puzzle, "trick"));
    const commonest = Math.max(...tricks.map((trick) => tricks.filter((each) => each === trick).length));
    expect(commonest).toBeLessThanOrEqual(Math.ceil(game.puzzles.trickShare * tricks.length));
  });

  test("has a solution to each that the engine accepts, with other dice and hidden cards", async () => {
    const unsolved = (await collectionOf(game.id)).filter((puzzle) => !solves(puzzle, puzzle.id));
    expect(unsolved.map(({ id }) => id)).toEqual([]);
  });
});

test("a proof that runs out of its budget is no proof", async () => {
  const [puzzle] = await collectionOf("haldo");
  const state = JSON.parse(puzzle.position);
  expect([proofOf(puzzle, state), proofOf(puzzle, state, 10)]).toEqual([true, null]);
});

test("the first action of a solution is not refuted", async () => {
  const [puzzle] = await collectionOf("manor");
  const [game, state] = [library.find("manor", puzzle.rulesVersion), JSON.parse(puzzle.position)];
  expect(isRefuted(game, state, taskAt(game.puzzles, state, puzzle), puzzle.solution[0])).toBe(false);
});

test("a line that a hidden card could spoil is no proof, even where that card is not held", async () => {
  const needsAShove = ({ position, solution, seat }) =>
    solution.some(([, card]) => card === "shove") &&
    JSON.parse(position).prisoners[seat].hand.every((card) => card === "shove" || card === "drag");
  const puzzle = (await collectionOf("chillon")).find(needsAShove);
  const state = JSON.parse(puzzle.position);
  expect(proofOf(puzzle, state)).toBe(true);
  for (const rival of state.prisoners.filter(({ seat }) => seat !== puzzle.seat)) rival.hand.push("stash");
  expect(proofOf(puzzle, state)).toBe(false);
});

test("a try fails when its turn is over, and nobody acts out of turn meanwhile", async () => {
  const puzzle = (await collectionOf("manor")).find(({ seats }) => seats === 2);
  const rival = 1 - puzzle.seat;
  const run = tryIn(puzzle, "out of turn");
  run.state.players[rival].hand = ["hex"];
  run.state.lasting = [];
  expect(run.game.prompt(run.state, rival)).toMatchObject({ due: false });
  expect(run.prompt(rival)).toBeNull();
  run.perform({ seat: puzzle.seat, action: ["search", ...Object.keys(run.offers(puzzle.seat).search).slice(0, 1)] });
  expect(run.outcome).toEqual({ winners: [], reason: "unsolved" });
});

test("a server's search is cut short by its own work, and not by waiting for a processor", () => {
  const now = vi.spyOn(Date, "now").mockReturnValue(0);
  const used = vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 0, system: 0 });
  const isOverdue = searchTimer();
  now.mockReturnValue(60_000);
  expect(isOverdue()).toBe(false);
  used.mockReturnValue({ user: 3_000_000, system: 0 });
  expect(isOverdue()).toBe(true);
});
