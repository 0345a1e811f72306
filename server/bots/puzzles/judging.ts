import { must, nth, sum } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Game } from "../../engine/game.ts";
import { goalOf, taskAt, type Task } from "../../engine/goals.ts";
import { Proof, withinBudget, type Budget, type Node } from "./proof.ts";

/** In actions: for finding a candidate, for weighing its lines, and for refuting its obvious moves. */
export const BUDGET = { finding: 1500, weighing: 3000, refuting: 12_000 };
/** The longest that a server's search may keep a thread from the bots. */
const SEARCH_MS = 2500;

/**
 * Starts timing a server's search. It is overdue once that long has passed both on the clock and in this process's
 * processor time, so that other programs which hog the machine do not change what the search finds.
 */
export function searchTimer(): () => boolean {
  const [began, used] = [Date.now(), process.cpuUsage()];
  return () => {
    if (Date.now() - began <= SEARCH_MS) return false;
    const { user, system } = process.cpuUsage(used);
    return (user + system) / 1000 > SEARCH_MS;
  };
}

/** A position from which the goal can be made sure of, though not, it seems, by the move that looks best. */
export interface Candidate<State> {
  task: Task;
  gain: number;
  proof: Proof<State>;
  budget: Budget;
  start: Node<State>;
}

/** What makes a candidate a puzzle. */
export interface Merits {
  /** A shortest one. */
  solution: Path[];
  /** An action that looks best, after which no line is sure to reach the goal. */
  obvious: Path;
  /** In bits: how unlikely someone who mostly picks what looks best is to find a solution. */
  surprise: number;
}

/** Plays the obvious actions for as long as one of them keeps the goal sure. They reach it if this gives a leaf. */
function afterObvious<State>(proof: Proof<State>, node: Node<State>): Node<State> {
  const steps = proof.steps(node);
  const sound = steps.find(({ looks, to }) => looks === steps[0]?.looks && proof.succeeds(to));
  return sound?.to ? afterObvious(proof, sound.to) : node;
}

/**
 * Looks through the turn that opens here. A candidate asks for the most that can be made sure of, and begins where
 * the obvious move would throw that away.
 */
export function candidateAt<State>(game: Game<State>, first: State, seat: Seat, id: string): Candidate<State> | null {
  const [goal, budget] = [goalOf(game.puzzles, id), { actions: BUDGET.finding }];

  function search(opening: State): Candidate<State> | null {
    if (goal.suits?.(opening, seat) === false) return null;
    for (let gain = goal.ceiling(opening, seat) - goal.count(opening, seat); gain >= (goal.least ?? 1); gain--) {
      const task = taskAt(game.puzzles, opening, { goal: id, seat, gain });
      const proof = new Proof(game, task, budget);
      const root = proof.nodeOf(opening);
      if (!proof.succeeds(root)) continue;
      const start = afterObvious(proof, root);
      if (!start.isLeaf) return { task, gain: task.count - goal.count(start.state, seat), proof, budget, start };
      const tighter = game.puzzles?.tighten?.(opening, start.state);
      return tighter ? search(tighter) : null;
    }
    return null;
  }
  return withinBudget(() => search(first));
}

interface Weighed {
  line: Path[] | null;
  odds: number;
}

/** Goes through every line. An action that looks nth best is picked with a weight of 1/n. */
function weigh<State>(proof: Proof<State>, node: Node<State> | null, known: Map<Node<State>, Weighed>): Weighed {
  if (!node || !proof.succeeds(node)) return { line: null, odds: 0 };
  if (node.isLeaf) return { line: [], odds: 1 };
  const weighed = known.get(node) ?? { line: null, odds: 0 };
  if (known.has(node)) return weighed;
  const steps = proof.steps(node);
  const weights = steps.map(({ looks }) => 1 / (1 + steps.findIndex((step) => step.looks === looks)));
  const total = sum(weights);
  for (const [index, { action, to }] of steps.entries()) {
    const { line, odds } = weigh(proof, to, known);
    weighed.odds += (odds * nth(weights, index)) / total;
    if (line && line.length + 1 < (weighed.line?.length ?? Infinity)) weighed.line = [action, ...line];
  }
  known.set(node, weighed);
  return weighed;
}

/** Null for a candidate that would be dull, or whose lines are too many to weigh. */
export function meritsOf<State>(
  game: Game<State>,
  { task, gain, proof, budget, start }: Candidate<State>,
): Merits | null {
  const [puzzles, goal] = [must(game.puzzles), goalOf(game.puzzles, task.goal)];
  const steps = proof.steps(start);
  const obvious = nth(steps, 0);
  const isTempting = obvious.looks > goal.looks(start.state, task.seat);
  if (!isTempting || gain < (goal.least ?? 1) || goal.suits?.(start.state, task.seat) === false) return null;
  budget.actions = BUDGET.weighing;
  const weighed = withinBudget(() => weigh(proof, start, new Map()));
  if (!weighed?.line) return null;
  const [solution, surprise] = [weighed.line, -Math.log2(weighed.odds)];
  const mostFail = 2 * steps.filter(({ to }) => proof.succeeds(to)).length < steps.length;
  const isDull = !mostFail || surprise < puzzles.grades.easy || solution.length < puzzles.leastActions;
  return isDull || goal.isDull?.(solution) ? null : { solution, obvious: obvious.action, surprise };
}

/** Whether a search of every offer shows that nothing is sure after this action. It is not if the budget runs out. */
export function isRefuted<State>(game: Game<State>, state: State, task: Task, action: Path): boolean {
  const proof = new Proof(game, task, { actions: BUDGET.refuting }, "every offer");
  return withinBudget(() => !proof.succeeds(proof.step(state, action).to)) ?? false;
}
