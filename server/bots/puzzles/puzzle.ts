import type { Path } from "../../../shared/core/offers.ts";
import type { Difficulty } from "../../../shared/protocol/club/puzzles.ts";
import type { Aim } from "../../../shared/protocol/record.ts";
import type { Game } from "../../engine/game.ts";
import type { Puzzles } from "../../engine/goals.ts";
import type { Candidate } from "./judging.ts";
import type { Source } from "./source.ts";

/** It holds its whole position and names its rules, so no later change to the bots or the rules can break it. */
export interface Playable extends Aim {
  id: string;
  game: string;
  solution: Path[];
  rulesVersion: number;
  options: unknown;
  seats: number;
  /** The game's state, as JSON. */
  position: string;
}

export interface Puzzle extends Playable {
  difficulty: Difficulty;
  rating: number;
  obvious: Path;
}

/** Where a puzzle was found. Its id spells this out, so that a server can find a puzzle that it was not shipped with. */
export interface Address {
  game: string;
  goal: string;
  label: string;
  step: number;
  deal: number;
}

const MEDIUM_FROM = 1350;
const HARD_FROM = 1650;
const RATINGS = { least: 900, most: 2300 };

export function idOf({ game, goal, label, step, deal }: Address): string {
  return [game, goal, label, step, deal].join("-");
}

export function addressIn(id: string): Address | null {
  const [, game, goal, label, step, deal] = /^([\w-]+)-(\w+)-([0-9a-f]{6})-(\d{1,4})-(\d{1,3})$/.exec(id) ?? [];
  const address = game && goal && label ? { game, goal, label, step: Number(step), deal: Number(deal) } : null;
  return address && idOf(address) === id ? address : null;
}

export function graded(
  { medium, hard }: Puzzles<unknown>["grades"],
  surprise: number,
): Pick<Puzzle, "difficulty" | "rating"> {
  const even = MEDIUM_FROM + ((HARD_FROM - MEDIUM_FROM) * (surprise - medium)) / (hard - medium);
  const rating = Math.round(Math.min(RATINGS.most, Math.max(RATINGS.least, even)));
  return { difficulty: rating < MEDIUM_FROM ? "easy" : rating < HARD_FROM ? "medium" : "hard", rating };
}

export function playableOf<State>(
  { id: game, rulesVersion }: Game<State>,
  { label, step, seats, options }: Source<State>,
  deal: number,
  { task: { goal, seat }, gain, start }: Candidate<State>,
  solution: Path[],
): Playable {
  const id = idOf({ game, goal, label, step, deal });
  return { id, game, goal, gain, seat, solution, rulesVersion, options, seats, position: JSON.stringify(start.state) };
}
