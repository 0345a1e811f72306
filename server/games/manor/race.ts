// Where everyone stands in the race for the exit, from what one seat knows.
import { ACTIONS_PER_TURN, KEYS_TO_ESCAPE } from "../../../shared/games/manor/cards.ts";
import type { Cell } from "../../../shared/games/manor/house.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { efforts, FAR, ritualEffort, starts, WORTH, type Start } from "./prospects.ts";
import { cellOf, exitCell, isUnder, playerAt, rivalsOf, type State } from "./state.ts";
import { suspected } from "./suspicion.ts";

/** What one unseen item adds to a hand, on average. */
export const UNSEEN = { worth: 1.3, stoppers: 0.2, hexes: 0.09 };

export interface Runner {
  seat: Seat;
  /** Whether the next turn is his. */
  moving: boolean;
  at: Cell;
  /** His effort of reaching each cell, the easiest ritual and the exit. */
  effort: number[];
  ritual: number;
  exit: number;
  keys: number;
  cards: number;
  /** Of his items. */
  worth: number;
  /** The cards that stop an escape, and those of them that also silence a rival. */
  stoppers: number;
  hexes: number;
  /** By a Lockbox. */
  locked: boolean;
}

/** The viewer's own runner comes first. */
export type Race = readonly Runner[];

export function runnerOf(state: State, viewer: Seat, seat: Seat, mover: Seat, begun: readonly Start[]): Runner {
  const { hand } = playerAt(state, seat);
  const at = cellOf(state, seat);
  const effort = efforts(state.house, at);
  const keys = suspected(state, viewer, seat);
  const unseen = seat === viewer ? 0 : hand.length - keys;
  const runner: Runner = {
    seat,
    moving: seat === mover,
    at,
    effort,
    ritual: ritualEffort(begun, effort),
    exit: nth(effort, exitCell(state)),
    keys,
    cards: hand.length,
    worth: unseen * UNSEEN.worth,
    stoppers: unseen * UNSEEN.stoppers,
    hexes: unseen * UNSEEN.hexes,
    locked: isUnder(state, seat, "lockbox"),
  };
  for (const card of seat === viewer ? hand : []) {
    if (card !== "key") runner.worth += WORTH[card];
    if (card === "hex") runner.hexes++;
    if (card === "hex" || card === "poltergeist") runner.stoppers++;
  }
  return runner;
}

export function raceOf(state: State, viewer: Seat, mover: Seat, begun: readonly Start[] = starts(state, FAR)): Race {
  return [viewer, ...rivalsOf(state, viewer)].map((seat) => runnerOf(state, viewer, seat, mover, begun));
}

export const upToOne = (count: number): number => Math.max(0, Math.min(1, count));

/** What his own keys, position and hand are worth. Keys are fractions where they are only suspected. */
export function progress({ keys, moving, ritual, exit, worth, cards, hexes }: Runner): number {
  const [first, second] = [upToOne(keys), upToOne(keys - 1)];
  const tempo = Number(moving);
  const held = 0.7 * first + 0.9 * second + 0.7 * Math.max(0, keys - KEYS_TO_ESCAPE);
  const nextKey = Math.exp(-ritual / 4) * (0.7 + 0.2 * first - 0.3 * second + 0.5 * tempo);
  const wayOut = Math.exp(-exit / 2.5) * (0.2 * first + second * (0.6 + 0.5 * tempo));
  return held + nextKey + wayOut + 0.06 * worth + 0.03 * cards + 0.5 * upToOne(hexes) * second + 0.1 * tempo;
}

/** What he could do to a rival: stop his escape, or rob him. A key counts more if it is either man's second. */
export function menace(runner: Runner, rival: Runner): number {
  const ready = upToOne(rival.keys - 1);
  const stopping = 0.25 * runner.stoppers * ready;
  if (rival.cards === 0 || (rival.locked && runner.moving)) return stopping;
  const steals = Math.min(rival.cards, ACTIONS_PER_TURN * Math.exp(-nth(runner.effort, rival.at) / 1.8));
  const loot = (steals * rival.keys) / rival.cards;
  if (!runner.moving) return stopping + 0.3 * loot;
  return stopping + loot * (0.7 + 0.3 * Math.max(ready, upToOne(runner.keys))) + 0.04 * steals;
}
