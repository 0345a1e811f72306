import { nth, range } from "../../shared/core/lists.ts";
import type { Path } from "../../shared/core/offers.ts";
import type { Seat } from "../../shared/core/play.ts";
import { seededRandom, type Random } from "../../shared/core/random.ts";
import { Effects, eventsFor } from "../engine/effects.ts";
import type { Game, Style } from "../engine/game.ts";

/** A position as one seat knows it. `world` comes from `imagine`. */
export interface Situation<State = unknown> {
  game: Game<State>;
  world: State;
  seat: Seat;
  seats: number;
}

/** An action, and how the seat plays the rest of its turn: in a style, or else as `normal` does. */
export interface Line<State> {
  action: Path;
  style?: Style<State>;
}

/** Where a play-out stops: at the end of the seat's turn, or at the end of the next round. */
export type Horizon = "turn" | "nextRound";

const LONGEST_PLAY_OUT = 120;

/** One information set: all the worlds in which the seat has done and seen the same since the search began. */
interface Node<State> {
  /** The choice here of each style that has been asked. */
  actions: Map<Style<State>, Path>;
  /** By what the seat does and sees next. */
  children: Map<string, Node<State>>;
}

function newNode<State>(): Node<State> {
  return { actions: new Map(), children: new Map() };
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/**
 * Plays on in imagined worlds, by the game's judgement. The worlds share a tree, so the seat
 * acts alike wherever it could not tell them apart, and the judgement, which is the costly part, is asked once a node.
 */
export class PlayOuts<State> {
  private readonly root = newNode<State>();
  private readonly ends = new Map<Line<State>, Set<Node<State>>>();
  private readonly usual: Style<State>;

  constructor(
    private readonly situation: Situation<State>,
    private readonly horizon: Horizon,
  ) {
    this.usual = { next: (state, seat, random) => nth(situation.game.bot.moves(state, seat, random), 0) };
  }

  /** Deals one world with its dice. The result gives the seat's chance there after a line of play. */
  inWorld(random: Random): (line: Line<State>) => number {
    const { game, world, seat } = this.situation;
    const label = random.int(2 ** 32);
    const json = JSON.stringify(game.imagine(world, seat, seededRandom(`world ${label}`)));
    return (line) => this.playOut(JSON.parse(json) as State, line, label);
  }

  /** Whether the seat saw the same from start to end of this line, in every world so far. */
  isCertain(line: Line<State>): boolean {
    return this.ends.get(line)?.size === 1;
  }

  private playOut(state: State, line: Line<State>, label: number): number {
    const { game, seat, seats } = this.situation;
    const [dice, choices] = [seededRandom(`dice ${label}`), seededRandom(`choices ${label}`)];
    const round = game.round(state);
    let [node, actor, action, style] = [this.root, seat, line.action, line.style ?? this.usual];
    for (let count = 0; count < LONGEST_PLAY_OUT; count++) {
      const effects = new Effects(dice);
      game.apply(state, actor, action, effects);
      const seen = [
        actor === seat && action,
        eventsFor(effects.told, seat),
        game.table(state),
        game.secret(state, seat),
      ];
      node = remembered(node.children, JSON.stringify(seen), newNode<State>);
      if (game.outcome(state)) break;
      const next = range(seats).find((each) => game.prompt(state, each)?.due) ?? seat;
      // A timed prompt is a reaction within the turn.
      const turnIsOver = game.round(state) !== round || (next !== seat && !game.prompt(state, next)?.limit);
      if (this.horizon === "turn" ? turnIsOver : game.round(state) > round + 1) break;
      if (turnIsOver) style = this.usual;
      actor = next;
      action =
        actor === seat
          ? remembered(node.actions, style, () => style.next(state, seat, choices))
          : this.usual.next(state, actor, choices);
    }
    remembered(this.ends, line, () => new Set()).add(node);
    const outcome = game.outcome(state);
    return outcome ? Number(outcome.winners.includes(seat)) : game.bot.value(state, seat);
  }
}
