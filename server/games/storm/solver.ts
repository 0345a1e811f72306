import { must } from "../../../shared/core/lists.ts";
import { allActions, type Path } from "../../../shared/core/offers.ts";
import { hasWon, offers, opening, play, type Position } from "./rules.ts";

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
  /** Each offered action, with its equally likely results. Empty where the question stops. */
  options: { action: Path; results: Node[] }[];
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

function mean(results: readonly Node[]): number {
  let sum = 0;
  for (const { value } of results) sum += value;
  return sum / results.length;
}

/** Works a node out afresh from its results, and returns whether it rose. */
function raise(node: Node): boolean {
  let [best, blind] = [0, 0];
  for (const { results } of node.options) {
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

/** The best expected payoff from every position that can follow `start`, by value iteration. */
export class Solution {
  private readonly nodes = new Map<string, Node>();

  constructor(start: Position, payoff: Payoff) {
    const open: [Position, Node][] = [];
    const nodeOf = (position: Position): Node => {
      const key = keyOf(position);
      let node = this.nodes.get(key);
      if (!node) {
        const value = payoff(position);
        node = { value: value ?? 0, blind: value ?? 0, options: [] };
        this.nodes.set(key, node);
        if (value === null) open.push([position, node]);
      }
      return node;
    };
    nodeOf(start);
    for (const [position, node] of open) {
      node.options = allActions(offers(position)).map((action) => ({
        action,
        results: resultsOf(position, action).map(nodeOf),
      }));
    }

    const furthestFirst = open.map(([, node]) => node).reverse();
    iterate(furthestFirst);
  }

  get size(): number {
    return this.nodes.size;
  }

  value(position: Position): number {
    return this.node(position).value;
  }

  /** The expected payoff for a player who picks evenly among the offered actions. */
  blindValue(position: Position): number {
    return this.node(position).blind;
  }

  /** Every offered action, the best first. */
  choices(position: Position): Choice[] {
    return this.node(position)
      .options.map(({ action, results }) => ({ action, value: mean(results) }))
      .sort((a, b) => b.value - a.value);
  }

  private node(position: Position): Node {
    return must(this.nodes.get(keyOf(position)), "solved position");
  }
}

let whole: Solution | undefined;

/** The chance of winning with best play. It is worked out on first use. */
export function solved(): Solution {
  return (whole ??= new Solution(opening(), (position) => (position.ending ? Number(hasWon(position)) : null)));
}
