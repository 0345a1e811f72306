import { must } from "../../../shared/core/lists.ts";
import { allActions, type Path } from "../../../shared/core/offers.ts";
import { offers, play, type Position } from "./rules.ts";

const FACES = [1, 2, 3, 4, 5, 6];

/** What a position is worth when the question stops there, or null while it goes on. */
export type Payoff = (position: Position) => number | null;

export interface Choice {
  action: Path;
  value: number;
}

interface Node {
  /** With the best choices, and with choices made at random. */
  value: number;
  blind: number;
  /** Each offered action's equally likely results. Empty where the question stops. */
  options: Node[][];
}

function keyOf({ at, step, roll, items, ending }: Position): string {
  return ending ?? `${at} ${step} ${roll} ${items.join()}`;
}

/** Plays an action by the game's own rules: once, or once for each face if it rolls the die. */
function resultsOf(position: Position, action: Path): Position[] {
  const results: Position[] = [];
  for (const face of FACES) {
    const after = { ...position };
    let rolls = 0;
    play(after, action, { die: () => (rolls++, face), emit: () => undefined });
    if (rolls > 1) throw new Error("The solver allows one die an action");
    results.push(after);
    if (rolls === 0) break;
  }
  return results;
}

function mean(results: readonly { value: number }[]): number {
  let sum = 0;
  for (const { value } of results) sum += value;
  return sum / results.length;
}

/** Works a node out afresh from its results, and returns whether it rose. */
function raise(node: Node): boolean {
  let [best, blind] = [0, 0];
  for (const results of node.options) {
    let sum = 0;
    for (const result of results) sum += result.blind;
    blind += sum / results.length;
    best = Math.max(best, mean(results));
  }
  blind /= node.options.length;
  if (best <= node.value && blind <= node.blind) return false;
  node.value = Math.max(node.value, best);
  node.blind = Math.max(node.blind, blind);
  return true;
}

/** Values only rise from 0 and are bounded, so in floating point they come to a complete stop. */
function iterate(nodes: readonly Node[]): void {
  for (let rising = true; rising;) {
    rising = false;
    for (const node of nodes) if (raise(node)) rising = true;
  }
}

/** By position: the expected payoff with the best choices, and with choices made at random. */
export type Values = Record<string, [best: number, blind: number]>;

/** Works out every position that can follow `start`, by value iteration. */
export function solve(start: Position, payoff: Payoff): Values {
  const nodes = new Map<string, Node>();
  const open: [Position, Node][] = [];
  const nodeOf = (position: Position): Node => {
    const key = keyOf(position);
    let node = nodes.get(key);
    if (!node) {
      const value = payoff(position);
      node = { value: value ?? 0, blind: value ?? 0, options: [] };
      nodes.set(key, node);
      if (value === null) open.push([position, node]);
    }
    return node;
  };
  nodeOf(start);
  for (const [position, node] of open)
    node.options = allActions(offers(position)).map((action) => resultsOf(position, action).map(nodeOf));

  const furthestFirst = open.map(([, node]) => node).reverse();
  iterate(furthestFirst);
  return Object.fromEntries([...nodes].map(([key, { value, blind }]) => [key, [value, blind]]));
}

/** Answers questions about positions that have been solved. */
export class Solution {
  private readonly knownChoices = new Map<string, Choice[]>();

  constructor(private readonly values: Values) {}

  get size(): number {
    return Object.keys(this.values).length;
  }

  value(position: Position): number {
    return must(this.values[keyOf(position)], "solved position")[0];
  }

  /** The expected payoff for a player who picks evenly among the offered actions. */
  blindValue(position: Position): number {
    return must(this.values[keyOf(position)], "solved position")[1];
  }

  /** Every offered action, the best first. */
  choices(position: Position): Choice[] {
    const key = keyOf(position);
    const choices = this.knownChoices.get(key) ?? this.choicesAt(position);
    this.knownChoices.set(key, choices);
    return choices.map((choice) => ({ ...choice }));
  }

  private choicesAt(position: Position): Choice[] {
    const valueOf = (action: Path): number =>
      mean(resultsOf(position, action).map((after) => ({ value: this.value(after) })));
    const actions = position.ending ? [] : allActions(offers(position));
    return actions.map((action) => ({ action, value: valueOf(action) })).sort((a, b) => b.value - a.value);
  }
}
