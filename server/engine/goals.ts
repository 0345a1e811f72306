import type { Offers, Path } from "../../shared/core/offers.ts";
import type { GameEvent, Outcome, Seat } from "../../shared/core/play.ts";
import { must } from "../../shared/core/lists.ts";
import type { Random } from "../../shared/core/random.ts";
import type { Aim } from "../../shared/protocol/record.ts";

/** The goal that wins the match. A lost match is searched for it. */
export const WIN = "win";

/**
 * Something to bring about within one turn. Its words are the message `puzzle.ID` in the game's catalogue. Only `count`
 * decides whether a try has succeeded. The rest guides the search, and a fault there cannot make a solution false.
 */
export interface Goal<State> {
  /** How much of it the seat has. A puzzle asks for so many more than it begins with. */
  count(state: State, seat: Seat): number;
  /** A count that the seat cannot pass in this turn without luck. The lower it is, the less there is to search. */
  ceiling(state: State, seat: Seat): number;
  /** The offered actions that could help. Leaving one out can only lose a puzzle, or grade it too hard. */
  tries(state: State, seat: Seat, offers: Offers): Path[];
  /** How promising a position is to someone who does not think ahead. The obvious move is the one that raises it most. */
  looks(state: State, seat: Seat): number;
  /** The smallest gain that makes a puzzle, if that is not 1. */
  least?: number;
  /** The greatest share of a collection that it may have, if that is not 0.35. */
  share?: number;
  /** Whether a solution is too plain, although the obvious move fails. */
  isDull?(solution: readonly Path[]): boolean;
  /** Says no to a position that would make a poor puzzle. */
  suits?(state: State, seat: Seat): boolean;
}

/** What a game adds to have puzzles. */
export interface Puzzles<State> {
  goals: Readonly<Record<string, Goal<State>>>;
  /** The numbers of seats at which bots play to supply positions. */
  tables: readonly number[];
  /** From how many bits of surprise a puzzle is easy, medium and hard. With fewer it is dull. */
  grades: { easy: number; medium: number; hard: number };
  /** A puzzle with a shorter solution is dull. */
  leastActions: number;
  /** The greatest share of a collection in which the same kinds of action may fail, and the same kinds succeed. */
  trickShare: number;
  /** Names the turn, with any reactions to it. A try that has not reached its goal fails when this changes. */
  turn(state: State): string;
  /** Whether the seat that is due has its dice and cards for this turn, and has yet to spend any. */
  isOpening(state: State, seat: Seat): boolean;
  /** Turns an opening, in place, into another that might have come about: with another roll, other cards, and so on. */
  redeal(state: State, seat: Seat, random: Random): void;
  /** A copy of an opening with just too little to spend for the line that led to `end`, or null if there is none. */
  tighten?(opening: State, end: State): State | null;
  /** For an action that rolled, shuffled or revealed: whether no die and no hidden card had a say in any goal. */
  isForegone?(before: State, seat: Seat, events: readonly GameEvent[]): boolean;
  /** The puzzles that come with the game, as `postern puzzles` printed them. */
  collection(): Promise<{ default: unknown }>;
}

/** A puzzle's aim, fixed as its try begins: the `count` to reach within this `turn`. */
export interface Task extends Pick<Aim, "goal" | "seat"> {
  count: number;
  turn: string;
}

export function goalOf<State>(puzzles: Puzzles<State> | undefined, id: string): Goal<State> {
  const { goals } = must(puzzles, "puzzles");
  return must(Object.hasOwn(goals, id) ? goals[id] : undefined, "goal");
}

export function taskAt<State>(puzzles: Puzzles<State> | undefined, state: State, { goal, seat, gain }: Aim): Task {
  return { goal, seat, count: goalOf(puzzles, goal).count(state, seat) + gain, turn: must(puzzles).turn(state) };
}

/** How a try has ended, in a match that the game's own rules have not ended. */
export function verdictOn<State>(puzzles: Puzzles<State> | undefined, state: State, task: Task): Outcome | null {
  if (goalOf(puzzles, task.goal).count(state, task.seat) >= task.count)
    return { winners: [task.seat], reason: "solved" };
  return must(puzzles).turn(state) === task.turn ? null : { winners: [], reason: "unsolved" };
}
