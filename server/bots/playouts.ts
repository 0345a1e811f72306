import { nth, range } from "../../shared/lists.ts";
import { isOffered, type Path } from "../../shared/offers.ts";
import type { Seat } from "../../shared/play.ts";
import { seededRandom, type Random } from "../../shared/random.ts";
import { Effects, eventsFor } from "../engine/effects.ts";
import type { Game } from "../engine/game.ts";

/** A position as one seat knows it. `world` comes from `imagine`. */
export interface Situation<State = unknown> {
  game: Game<State>;
  world: State;
  seat: Seat;
  seats: number;
}

/** Where a play-out stops: at the end of the seat's turn, or at the end of the next round. */
export type Horizon = "turn" | "nextRound";

const LONGEST_PLAY_OUT = 120;

/** One information set: all the worlds in which the seat has done and seen the same since the search began. */
interface Node {
  /** The judgement's choice here, once it has been asked. */
  action?: Path;
  /** By what the seat does and sees next. */
  children: Map<string, Node>;
}

/**
 * Plays on in imagined worlds, by the game's judgement. The worlds share a tree, so the seat
 * acts alike wherever it could not tell them apart, and the judgement, which is the costly part, is asked once a node.
 */
export class PlayOuts<State> {
  private readonly root: Node = { children: new Map() };

  constructor(
    private readonly situation: Situation<State>,
    private readonly horizon: Horizon,
  ) {}

  /** Deals one world with its dice. The result gives the seat's chance there after an action, or null if not offered. */
  inWorld(label: number): (action: Path) => number | null {
    const { game, world, seat } = this.situation;
    const dealt = game.imagine(world, seat, seededRandom(`world ${label}`));
    const offers = game.offers(dealt, seat);
    const json = JSON.stringify(dealt);
    return (action) => (isOffered(offers, action) ? this.playOut(JSON.parse(json) as State, action, label) : null);
  }

  private playOut(state: State, first: Path, label: number): number {
    const { game, seat, seats } = this.situation;
    const [dice, choices] = [seededRandom(`dice ${label}`), seededRandom(`choices ${label}`)];
    const round = game.round(state);
    let [node, actor, action] = [this.root, seat, first];
    for (let count = 0; count < LONGEST_PLAY_OUT; count++) {
      const effects = new Effects(dice);
      game.apply(state, actor, action, effects);
      const outcome = game.outcome(state);
      if (outcome) return Number(outcome.winners.includes(seat));
      const next = range(seats).find((each) => game.prompt(state, each)?.due) ?? seat;
      // A timed prompt is a reaction within the turn.
      const turnIsOver = game.round(state) !== round || (next !== seat && !game.prompt(state, next)?.limit);
      if (this.horizon === "turn" ? turnIsOver : game.round(state) > round + 1) break;
      node = childOf(node, JSON.stringify([actor === seat && action, eventsFor(effects.told, seat)]));
      actor = next;
      action = actor === seat ? this.ownChoice(node, state, choices) : nth(game.bot.moves(state, actor, choices), 0);
    }
    return game.bot.value(state, seat);
  }

  private ownChoice(node: Node, state: State, random: Random): Path {
    const { game, seat } = this.situation;
    if (node.action && isOffered(game.offers(state, seat), node.action)) return node.action;
    return (node.action = nth(game.bot.moves(state, seat, random), 0));
  }
}

function childOf({ children }: Node, step: string): Node {
  let child = children.get(step);
  if (!child) children.set(step, (child = { children: new Map() }));
  return child;
}
