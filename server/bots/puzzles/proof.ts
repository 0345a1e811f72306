import { must, ranked } from "../../../shared/core/lists.ts";
import { allActions, type Path } from "../../../shared/core/offers.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { Effects } from "../../engine/effects.ts";
import type { Game } from "../../engine/game.ts";
import { goalOf, verdictOn, type Goal, type Task } from "../../engine/goals.ts";

/** How many more actions the proofs that share it may play. */
export interface Budget {
  actions: number;
  /** For a server: whether they must stop in any case, since some positions are slow to play. */
  isOverdue?: () => boolean;
}

/** The search has played all the actions that it may. It has then shown nothing. */
class OutOfBudget extends Error {}

/** Listing a position's offers costs about as much as playing so many actions. */
const COST_OF_OFFERS = 4;

/** A position of the turn. Lines that lead to the same position share it. */
export interface Node<State> {
  state: State;
  /** Whether the goal can be made sure of from here. Undefined until that is known. */
  succeeds?: boolean;
  /** Set if the try is over here, or the goal is out of reach. */
  isLeaf: boolean;
  steps?: Step<State>[];
}

export interface Step<State> {
  action: Path;
  /** The goal's `looks` after the action. */
  looks: number;
  /** Null for a gamble: dice or hidden cards decide what comes of it. */
  to: Node<State> | null;
}

/**
 * Searches one turn for lines that reach a goal whatever the dice and the hidden cards. It follows only actions that
 * those have no say in, so it needs no imagined worlds, and learns nothing that the seat does not know. Its methods
 * are to be called `withinBudget`.
 */
export class Proof<State> {
  private readonly goal: Goal<State>;
  private readonly nodes = new Map<string, Node<State>>();
  /** What it gives is never relied on. Its position shows whether an action has used it. */
  private readonly random = seededRandom("proof");

  constructor(
    private readonly game: Game<State>,
    private readonly task: Task,
    private readonly budget: Budget,
    /** Only a search of every offer shows that a goal cannot be made sure of. The goal's own choice finds lines sooner. */
    private readonly among: "tries" | "every offer" = "tries",
  ) {
    this.goal = goalOf(game.puzzles, task.goal);
  }

  nodeOf(state: State): Node<State> {
    const { game, task, goal } = this;
    const outcome = game.outcome(state) ?? verdictOn(game.puzzles, state, task);
    if (outcome) return { state, isLeaf: true, succeeds: outcome.winners.includes(task.seat) };
    // What another seat would answer is as good as hidden.
    if (goal.ceiling(state, task.seat) < task.count || !game.prompt(state, task.seat)?.due)
      return { state, isLeaf: true, succeeds: false };
    const json = JSON.stringify(state);
    if (!this.nodes.has(json)) this.nodes.set(json, { state, isLeaf: false });
    return must(this.nodes.get(json));
  }

  /** The actions that are searched, the best-looking first. */
  steps(node: Node<State>): Step<State>[] {
    if (node.steps || node.isLeaf) return node.steps ?? [];
    const { seat } = this.task;
    const offers = must(this.game.offers(node.state, seat));
    const actions =
      this.among === "tries"
        ? this.goal.tries(node.state, seat, offers)
        : allActions(offers).filter((action) => !this.game.isAside?.(action));
    this.budget.actions -= COST_OF_OFFERS + actions.length;
    if (this.budget.actions < 0 || this.budget.isOverdue?.()) throw new OutOfBudget();
    const json = JSON.stringify(node.state);
    const steps = actions.map((action) => this.step(node.state, action, json));
    return (node.steps = ranked(steps, ({ looks }) => looks));
  }

  succeeds(node: Node<State> | null): boolean {
    if (!node) return false;
    // Every action uses something up, so no line comes back to a position.
    return (node.succeeds ??= this.steps(node).some(({ to }) => this.succeeds(to)));
  }

  /** A line that is sure to reach the goal, made of the best-looking actions that are. Null if there is none. */
  line(node: Node<State>): Path[] | null {
    if (!this.succeeds(node)) return null;
    const step = this.steps(node).find(({ to }) => this.succeeds(to));
    return step?.to ? [step.action, ...must(this.line(step.to))] : [];
  }

  step(before: State, action: Path, json: string = JSON.stringify(before)): Step<State> {
    const { game, task, random } = this;
    const state = JSON.parse(json) as State;
    const effects = new Effects(random);
    const { dice, cards } = random.position;
    game.apply(state, task.seat, action, effects);
    const tookAChance = effects.revealed || dice !== random.position.dice || cards !== random.position.cards;
    if (
      tookAChance &&
      !game.puzzles?.isForegone?.(
        before,
        task.seat,
        effects.told.map(({ event }) => event),
      )
    )
      return { action, looks: -Number.MAX_VALUE, to: null };
    const to = this.nodeOf(state);
    return {
      action,
      looks: to.isLeaf && to.succeeds ? Number.MAX_SAFE_INTEGER : this.goal.looks(state, task.seat),
      to,
    };
  }
}

/** Null if the work ran out of its budget. */
export function withinBudget<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfBudget) return null;
    throw error;
  }
}
