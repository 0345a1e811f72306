// The estimate: who is winning the race for the exit, from what one seat knows.
import { KEYS_TO_ESCAPE } from "../../../shared/games/manor/cards.ts";
import { must, nth } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/play.ts";
import { efforts, FAR, ritualEffort, starts, WORTH, type Start } from "./prospects.ts";
import { cellOf, exitCell, isUnder, playerAt, rivalsOf, type State } from "./state.ts";
import { suspected } from "./suspicion.ts";

/** What one unseen item adds to a hand, on average. */
export const UNSEEN = { worth: 1.3, stoppers: 0.2, hexes: 0.09 };

export interface Runner {
  seat: Seat;
  /** Whether the next turn is his. */
  moving: boolean;
  at: number;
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
  locked: boolean;
}

export function raceOf(state: State, viewer: Seat, mover: Seat, begun: Start[] = starts(state, FAR)): Runner[] {
  const exit = exitCell(state);
  return [viewer, ...rivalsOf(state, viewer)].map((seat) => {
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
      exit: nth(effort, exit),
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
  });
}

const upToOne = (count: number): number => Math.max(0, Math.min(1, count));

export const W = [0.7, 0.9, 0.7, 0.7, 0.9, 0.6, 0.5, 0.2, 0.8, 0.5, 0.06, 0.03, 0.25, 0.5, 0.7, 0.3, 0.3, 0.04, 0.1];
export function features(runner: Runner, race: readonly Runner[]): number[] {
  const { keys, moving } = runner;
  const [one, two] = [upToOne(keys), upToOne(keys - 1)];
  const near = Math.exp(-runner.ritual / 4);
  const out = Math.exp(-runner.exit / 2.5);
  let [loot, vital, items, threat] = [0, 0, 0, 0];
  for (const rival of race) {
    if (rival === runner) continue;
    const ready = upToOne(rival.keys + 1 - KEYS_TO_ESCAPE);
    threat = Math.max(threat, ready);
    if ((rival.locked && moving) || rival.cards === 0) continue;
    const steals = Math.min(rival.cards, 3 * Math.exp(-nth(runner.effort, rival.at) / 1.8));
    loot = Math.max(loot, (steals * rival.keys) / rival.cards);
    vital = Math.max(vital, ((steals * rival.keys) / rival.cards) * Math.max(ready, one));
    items = Math.max(items, steals);
  }
  const m = Number(moving);
  return [one, two, Math.max(0, keys - 2), near * (1 - one), near * (one - two), near * two, near * m,
    out * (one - two), out * two, out * two * m, runner.worth, runner.cards, runner.stoppers * threat, upToOne(runner.hexes) * two,
    loot * m, loot * (1 - m), vital * m, items * m, m];
}

function strength(runner: Runner, race: readonly Runner[]): number {
  return features(runner, race).reduce((sum, each, index) => sum + each * (W[index] as number), 0);
}

export function chanceOf(seat: Seat, race: readonly Runner[]): number {
  const odds = race.map((runner) => Math.exp(strength(runner, race)));
  return must(odds[race.findIndex((runner) => runner.seat === seat)]) / odds.reduce((sum, each) => sum + each);
}
