// The second look at a move: deep play-outs, shared out among the moves that the first look doubted most.
import { ranked } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Game } from "../../engine/game.ts";
import { meanOf } from "../intervals.ts";
import { compare } from "./onward.ts";

/** A smaller loss is within what play-outs can tell from nothing. */
const LEAST_LOSS = 0.06;
/** Where the chances are exact, only rounding is. */
const ROUNDING = 1e-9;
const WORLDS = { toDismiss: 6, toName: 12, toSettle: 24, most: 200 };
/** No trial closes before it has played this many actions. Short play-outs end on one roll, and a few may all end alike. */
const FEWEST_ACTIONS = 300;
/** A loss whose interval reaches no further than this each way needs no more worlds. */
const PRECISE = 0.04;
/** The first look counts for as many worlds as this in choosing whose turn it is, and for nothing in a verdict. */
const FIRST_LOOK = 2;
/** People read their own moments first, so a bot's move must seem this many times as bad to get the same attention. */
const PEOPLE_FIRST = 2;
const TRIALS_PER_SEAT = 6;
/** However long the match, trials get this share of the budget. */
const LEAST_SHARE = 0.5;
/** For a game with no forecast of its own. */
const USUAL_DEPTH = { rounds: 2, actions: 4000 };

/** A doubted move, and what play-outs have shown of it so far. */
export interface Trial {
  /** Of the match's inputs. */
  index: number;
  seat: Seat;
  byPerson: boolean;
  /** The position, as JSON. */
  state: string;
  played: Path;
  better: Path;
  /** What it seemed to lose at the first look. */
  doubt: number;
  /** What it lost in each world, and the actions that those worlds took. */
  losses: number[];
  actions: number;
}

function promise({ byPerson, doubt, losses }: Trial): number {
  const worlds = FIRST_LOOK + losses.length;
  const likelyLoss = losses.reduce((sum, loss) => sum + loss, FIRST_LOOK * doubt) / worlds;
  return ((byPerson ? PEOPLE_FIRST : 1) * (Math.max(0, likelyLoss) + 0.1 / Math.sqrt(worlds))) / Math.sqrt(worlds);
}

/** Each seat's most doubted moves, with one more considered. */
export function withTrial(trials: readonly Trial[], added: Trial): Trial[] {
  const own = ranked([...trials.filter(({ seat }) => seat === added.seat), added], ({ doubt }) => doubt);
  return [...trials.filter(({ seat }) => seat !== added.seat), ...own.slice(0, TRIALS_PER_SEAT)];
}

function isOpen({ losses, actions }: Trial): boolean {
  if (losses.length >= WORLDS.most) return false;
  if (losses.length < WORLDS.toDismiss || actions < FEWEST_ACTIONS) return true;
  const { value, high } = meanOf(losses);
  const settled = losses.length >= WORLDS.toSettle && high - value <= PRECISE;
  return high >= LEAST_LOSS && !settled;
}

/** How much of the budget is used, from 0 to 1. `spent` is the actions that the first look took. */
export function budgetUsed(game: Game, trials: readonly Trial[], spent: number): number {
  const { actions } = game.forecast?.depth ?? USUAL_DEPTH;
  const budget = Math.max(LEAST_SHARE * actions, actions - spent);
  return Math.min(1, trials.reduce((sum, trial) => sum + trial.actions, 0) / budget);
}

/** The trial that the next world would tell most about, if any is open and the budget lasts. */
export function nextTrial(game: Game, trials: readonly Trial[], spent: number): Trial | undefined {
  if (game.bot.exact || budgetUsed(game, trials, spent) === 1) return undefined;
  return ranked(trials.filter(isOpen), promise)[0];
}

export function tryOneWorld(game: Game, trial: Trial, seats: number, label: string): void {
  const decision = {
    game,
    state: JSON.parse(trial.state) as unknown,
    seat: trial.seat,
    seats,
    label: `trial ${label} ${trial.index} ${trial.losses.length}`,
  };
  const { gain, actions } = compare(decision, trial, (game.forecast?.depth ?? USUAL_DEPTH).rounds);
  trial.losses.push(gain);
  trial.actions += actions;
}

/** A solved game holds no trials, and there the first look is exact. */
export function lossOf({ doubt, losses }: Trial): number {
  return losses.length === 0 ? doubt : meanOf(losses).value;
}

/** Whether the move is named: its loss is large enough to matter, and its whole 95% interval is a loss. */
export function isConfirmed(game: Game, trial: Trial): boolean {
  if (game.bot.exact) return trial.doubt > ROUNDING;
  return trial.losses.length >= WORLDS.toName && lossOf(trial) >= LEAST_LOSS && meanOf(trial.losses).low > 0;
}
