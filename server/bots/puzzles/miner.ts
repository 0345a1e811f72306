import { must, ranked } from "../../../shared/core/lists.ts";
import { seedFrom } from "../../../shared/core/random.ts";
import type { Game } from "../../engine/game.ts";
import { puzzleAt, type Puzzle } from "./puzzle.ts";
import { beginSource, dueIn, hasEnded, playOn, type Source } from "./source.ts";

/** How many rolls and hands are tried at one opening. */
export const DEALS = 12;
/** A board changes slowly, so a match gives one puzzle for each goal at most, and they are so many rounds apart. */
const ROUNDS_APART = 3;
/** The greatest share of a collection that one difficulty may have, and one goal that names no share of its own. */
const SHARES = { difficulty: 0.38, goal: 0.35 };
const MATCHES_PER_PUZZLE = 40;

/** Finds puzzles in self-play, spread over the difficulties and the goals. The same seed and count give the same ones. */
export class Miner<State> {
  private readonly found: Puzzle[] = [];

  constructor(
    private readonly game: Game<State>,
    private readonly count: number,
  ) {}

  /** It gives fewer than the count if the game's matches hold too few. */
  *mine(seed: string): Generator<Puzzle> {
    for (let match = 0; match < MATCHES_PER_PUZZLE * (this.count + 10) && this.found.length < this.count; match++)
      yield* this.inMatch(beginSource(this.game, seedFrom(`${seed} ${match}`).slice(0, 6)));
  }

  private *inMatch(source: Source<State>): Generator<Puzzle> {
    const { game, found } = this;
    const puzzles = must(game.puzzles);
    let goals = Object.keys(puzzles.goals).filter((goal) => this.hasRoom("goal", goal, puzzles.goals[goal]?.share));
    let fromRound = 0;
    for (; goals.length > 0 && found.length < this.count && !hasEnded(game, source); playOn(game, source)) {
      const round = game.round(source.state);
      if (round < fromRound || !puzzles.isOpening(source.state, dueIn(game, source))) continue;
      const puzzle = this.atOpening(source, goals);
      if (!puzzle) continue;
      found.push(puzzle);
      [goals, fromRound] = [goals.filter((goal) => goal !== puzzle.goal), round + ROUNDS_APART];
      yield puzzle;
    }
  }

  private atOpening(source: Source<State>, goals: string[]): Puzzle | null {
    const rarestFirst = ranked(goals, (goal) => -this.countOf("goal", goal));
    for (let deal = 0; deal < DEALS; deal++) {
      const puzzle = puzzleAt(this.game, source, deal, rarestFirst);
      if (puzzle && this.hasRoom("difficulty", puzzle.difficulty)) return puzzle;
    }
    return null;
  }

  private countOf(field: keyof typeof SHARES, value: string): number {
    return this.found.filter((puzzle) => puzzle[field] === value).length;
  }

  /** A handful of puzzles needs no spread, which would only make it slow to find. */
  private hasRoom(field: keyof typeof SHARES, value: string, share: number = SHARES[field]): boolean {
    return this.countOf(field, value) < Math.max(5, share * this.count);
  }
}
