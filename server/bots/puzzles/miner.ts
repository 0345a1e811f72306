import { must, ranked, unique } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { seedFrom } from "../../../shared/core/random.ts";
import type { Game } from "../../engine/game.ts";
import { candidateAt, isRefuted, meritsOf, type Candidate } from "./judging.ts";
import { graded, playableOf, type Puzzle } from "./puzzle.ts";
import { beginSource, dealt, dueIn, hasEnded, playOn, type Source } from "./source.ts";

/** How many rolls and hands are tried at one opening. */
export const DEALS = 12;
/** A board changes slowly, so a match gives one puzzle for each goal and seat at most, and they are so many rounds apart. */
const ROUNDS_APART = 3;
/** The greatest share of a collection that one difficulty may have, and one goal that names no share. */
const SHARES = { difficulty: 0.4, goal: 0.35 };
const MATCHES_PER_PUZZLE = 40;

type Trait = "difficulty" | "goal" | "trick";

/** An action's kind, without its places, pieces and seats. */
const kindOf = (action: Path): string =>
  action
    .slice(0, 2)
    .filter((word) => !/\d/.test(word))
    .join(" ");

/** Puzzles have the same trick if the same kind of action fails, and the same kinds succeed. */
export function traitOf(puzzle: Puzzle, trait: Trait): string {
  if (trait !== "trick") return puzzle[trait];
  return [puzzle.goal, kindOf(puzzle.obvious), ...unique(puzzle.solution.map(kindOf)).sort()].join();
}

/** Finds puzzles in self-play, spread over difficulties, goals and tricks. The same seed and count give the same ones. */
export class Miner<State> {
  private readonly found: Puzzle[] = [];

  constructor(
    private readonly game: Game<State>,
    private readonly count: number,
    private readonly onlyGoal?: string,
  ) {}

  /** It gives fewer than the count if the game's matches hold too few. */
  *mine(seed: string): Generator<Puzzle> {
    for (let match = 0; match < MATCHES_PER_PUZZLE * (this.count + 10) && this.found.length < this.count; match++)
      yield* this.inMatch(beginSource(this.game, seedFrom(`${seed} ${match}`).slice(0, 6)));
  }

  private *inMatch(source: Source<State>): Generator<Puzzle> {
    const { game, found } = this;
    const puzzles = must(game.puzzles);
    const goals = Object.keys(puzzles.goals).filter((goal) =>
      this.onlyGoal ? goal === this.onlyGoal : this.hasRoom("goal", goal, puzzles.goals[goal]?.share ?? SHARES.goal),
    );
    const first = found.length;
    let fromRound = 0;
    for (; goals.length > 0 && found.length < this.count && !hasEnded(game, source); playOn(game, source)) {
      const round = game.round(source.state);
      const seat = dueIn(game, source);
      if (round < fromRound || !puzzles.isOpening(source.state, seat)) continue;
      const isNew = (goal: string): boolean =>
        !found.slice(first).some((each) => each.goal === goal && each.seat === seat);
      const puzzle = this.atOpening(source, seat, goals.filter(isNew));
      if (!puzzle) continue;
      found.push(puzzle);
      fromRound = round + ROUNDS_APART;
      yield puzzle;
    }
  }

  private atOpening(source: Source<State>, seat: Seat, goals: string[]): Puzzle | null {
    const rarestFirst = ranked(goals, (goal) => -this.countOf("goal", goal));
    for (let deal = 0; deal < DEALS; deal++) {
      const opening = dealt(this.game, source, seat, deal);
      for (const goal of rarestFirst) {
        const candidate = candidateAt(this.game, opening, seat, goal);
        const puzzle = candidate && this.accepted(source, deal, candidate);
        if (puzzle) return puzzle;
      }
    }
    return null;
  }

  /** The costliest test comes last. */
  private accepted(source: Source<State>, deal: number, candidate: Candidate<State>): Puzzle | null {
    const { game } = this;
    const { grades, trickShare } = must(game.puzzles);
    const merits = meritsOf(game, candidate);
    if (!merits) return null;
    const { solution, obvious, surprise } = merits;
    const { position, ...playable } = playableOf(game, source, deal, candidate, solution);
    const puzzle = { ...playable, obvious, ...graded(grades, surprise), position };
    const isWanted =
      this.hasRoom("difficulty", puzzle.difficulty, SHARES.difficulty) &&
      this.hasRoom("trick", traitOf(puzzle, "trick"), trickShare);
    return isWanted && isRefuted(game, candidate.start.state, candidate.task, obvious) ? puzzle : null;
  }

  private countOf(trait: Trait, value: string): number {
    return this.found.filter((puzzle) => traitOf(puzzle, trait) === value).length;
  }

  /** A handful of puzzles needs no spread, which would only make it slow to find. */
  private hasRoom(trait: Trait, value: string, share: number): boolean {
    return this.countOf(trait, value) < Math.max(5, share * this.count);
  }
}
