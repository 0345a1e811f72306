import { must, nth } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Game } from "../../engine/game.ts";
import { goalOf, taskAt, type Goal, type Puzzles, type Task } from "../../engine/goals.ts";
import { Proof, withinBudget, type Node } from "./proof.ts";

/** In actions: for finding that the obvious move fails where another succeeds, and then for weighing every line. */
export const BUDGET = { finding: 1500, weighing: 8000 };

/** A position that has been proved to be a puzzle. */
export interface Proved<State> {
  state: State;
  gain: number;
  /** A shortest one. */
  solution: Path[];
  /** The action that looks best, after which the goal cannot be made sure of. */
  obvious: Path;
  /** In bits: how unlikely someone who mostly picks what looks best is to find a solution. */
  surprise: number;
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
  const total = weights.reduce((sum, weight) => sum + weight);
  for (const [index, { action, to }] of steps.entries()) {
    const { line, odds } = weigh(proof, to, known);
    weighed.odds += (odds * nth(weights, index)) / total;
    if (line && line.length + 1 < (weighed.line?.length ?? Infinity)) weighed.line = [action, ...line];
  }
  known.set(node, weighed);
  return weighed;
}

/** Plays the obvious actions for as long as one of them keeps the goal sure. They reach it if this gives a leaf. */
function afterObvious<State>(proof: Proof<State>, node: Node<State>): Node<State> {
  const steps = proof.steps(node);
  const sound = steps.find(({ looks, to }) => looks === steps[0]?.looks && proof.succeeds(to));
  return sound?.to ? afterObvious(proof, sound.to) : node;
}

/** Judges the turns that open at one position for one goal. */
class Judge<State> {
  private readonly goal: Goal<State>;
  private readonly puzzles: Puzzles<State>;
  private readonly budget = { actions: BUDGET.finding };

  constructor(
    private readonly game: Game<State>,
    private readonly seat: Seat,
    private readonly id: string,
  ) {
    this.puzzles = must(game.puzzles);
    this.goal = goalOf(this.puzzles, id);
  }

  atOpening(opening: State): Proved<State> | null {
    const { goal, seat } = this;
    if (goal.suits?.(opening, seat) === false) return null;
    for (let gain = goal.ceiling(opening, seat) - goal.count(opening, seat); gain >= (goal.least ?? 1); gain--) {
      const task = taskAt(this.puzzles, opening, { goal: this.id, seat, gain });
      const proof = new Proof(this.game, task, this.budget);
      const root = proof.nodeOf(opening);
      if (!proof.succeeds(root)) continue;
      const start = afterObvious(proof, root);
      if (!start.isLeaf) return this.unlessDull(proof, start, task);
      const tighter = this.puzzles.tighten?.(opening, start.state);
      return tighter ? this.atOpening(tighter) : null;
    }
    return null;
  }

  private unlessDull(proof: Proof<State>, start: Node<State>, task: Task): Proved<State> | null {
    const [{ goal, seat, puzzles }, { state }] = [this, start];
    const [steps, gain] = [proof.steps(start), task.count - goal.count(state, seat)];
    const obvious = nth(steps, 0);
    const isTempting = obvious.looks > goal.looks(state, seat);
    if (!isTempting || gain < (goal.least ?? 1) || goal.suits?.(state, seat) === false) return null;
    this.budget.actions = BUDGET.weighing;
    const { line, odds } = weigh(proof, start, new Map());
    const [solution, surprise] = [must(line), -Math.log2(odds)];
    const mostFail = 2 * steps.filter(({ to }) => proof.succeeds(to)).length < steps.length;
    if (!mostFail || surprise < puzzles.grades.easy || solution.length < puzzles.leastActions) return null;
    return { state, gain, solution, obvious: obvious.action, surprise };
  }
}

/**
 * Looks for a puzzle in the turn that opens here. It asks for the most that can be made sure of, and begins where the
 * obvious move would throw that away. Null if there is none, if it would be dull, or if a proof runs out of its budget.
 */
export function prove<State>(game: Game<State>, opening: State, seat: Seat, goal: string): Proved<State> | null {
  return withinBudget(() => new Judge(game, seat, goal).atOpening(opening));
}
