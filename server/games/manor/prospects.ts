// How well a player stands, in the bot's eyes. Efforts are rough counts of actions, and scores are in the same unit.
import { DIRECTIONS, opposite, SIDE } from "../../../shared/core/compass.ts";
import { KEYS_TO_ESCAPE, type Card } from "../../../shared/games/manor/cards.ts";
import { beside, CELLS, COLOURS, type Cell, type House } from "../../../shared/games/manor/house.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { shapesOf, sizeOf } from "./shapes.ts";
import { cellOf, exitCell, keysIn, playerAt, rivalsOf, type State } from "./state.ts";
import { suspected } from "./suspicion.ts";

export const KEY_WORTH = 16;

/** What keeping a card is worth. */
export const WORTH: Record<Card, number> = {
  key: KEY_WORTH,
  hex: 3,
  poltergeist: 2.8,
  chalk: 2.4,
  food: 1.6,
  hiddenDoor: 1.5,
  coldSpot: 1.1,
  lockbox: 1,
  floorPlan: 0.9,
  lantern: 0.5,
  glass: 0.5,
  crowbar: 0.4,
  saltCircle: 0.3,
  planks: 0.2,
  spiritBoard: 0.1,
};

const STEP = 0.5;
export const FAR = 12;
export const MISSING_ROOM = 2.6;
const ROOM_IN_THE_WAY = 0.7;
const LINKS = CELLS.map((cell) =>
  DIRECTIONS.flatMap((side) => {
    const to = beside(cell, side);
    return to === null ? [] : [{ to, out: SIDE[side], back: SIDE[opposite(side)] }];
  }),
);

/** The effort of reaching each cell, counting the rooms to turn or discover and the barricades to break. */
export function efforts(house: House, start: Cell): number[] {
  const effort = Array<number>(CELLS.length).fill(FAR);
  effort[start] = 0;
  const queue = [start];
  for (const cell of queue) {
    const room = house[cell];
    for (const { to, out, back } of nth(LINKS, cell)) {
      const next = house[to];
      let total = (effort[cell] as number) + STEP;
      if (room && !(room.doors & out)) total += cell === start ? 3 : 1.4;
      if (!next) total += 1.3;
      else if (!(next.doors & back)) total += 1.1;
      if ((room && room.barred & out) || (next && next.barred & back)) total += 1;
      if (total >= (effort[to] as number)) continue;
      effort[to] = total;
      queue.push(to);
    }
  }
  return effort;
}

function leastEffort(effort: number[], set: number): number {
  let least = FAR;
  for (let rest = set; rest; rest &= rest - 1) least = Math.min(least, effort[31 - Math.clz32(rest & -rest)] as number);
  return least;
}

/** A start made on an open ritual, in one colour and one place. */
export interface Start {
  colour: number;
  built: number;
  /** The cells that still need a room of the colour. */
  missing: number;
  /** The effort of filling them. */
  building: number;
}

/** Those that would take less than `most` to build. */
export function starts(state: State, most: number): Start[] {
  const painted = COLOURS.map(() => 0);
  let rooms = 0;
  state.house.forEach((room, cell) => {
    if (room) rooms |= 1 << cell;
    if (room?.colour) (painted[COLOURS.indexOf(room.colour)] as number) |= 1 << cell;
  });
  const found: Start[] = [];
  for (const { ritual, claimedBy } of state.rituals) {
    if (claimedBy !== null) continue;
    for (const shape of shapesOf(state, ritual)) {
      for (let colour = 0; colour < painted.length; colour++) {
        const built = shape & (painted[colour] as number);
        if (!built) continue;
        const missing = shape & ~built;
        const building = sizeOf(missing) * MISSING_ROOM + sizeOf(missing & rooms) * ROOM_IN_THE_WAY;
        if (building < most) found.push({ colour, built, missing, building });
      }
    }
  }
  return found;
}

/** The effort of finishing the easiest of these and standing in it. 0 when one can be claimed. */
export function ritualEffort(begun: readonly Start[], effort: number[]): number {
  let least = FAR;
  for (const { built, building } of begun) {
    if (building < least) least = Math.min(least, building + leastEffort(effort, built));
  }
  return least;
}

/** The rivals who, as far as this seat can tell, could open the exit. */
export function threats(state: State, seat: Seat): Seat[] {
  return rivalsOf(state, seat).filter((rival) => suspected(state, seat, rival) > KEYS_TO_ESCAPE - 0.5);
}

export function exitEffort(state: State, seat: Seat): number {
  return nth(efforts(state.house, cellOf(state, seat)), exitCell(state));
}

/** With no ritual near, the next key is in a rival's hand. */
function theftEffort(state: State, seat: Seat, effort: number[]): number {
  let least = FAR;
  for (const rival of rivalsOf(state, seat)) {
    const keys = suspected(state, seat, rival);
    if (keys > 0)
      least = Math.min(least, 3 + playerAt(state, rival).hand.length / keys + nth(effort, cellOf(state, rival)));
  }
  return least;
}

/** `rivals` are those whose way out is worth spoiling. */
export function prospects(state: State, seat: Seat, rivals: readonly Seat[]): number {
  const { hand } = playerAt(state, seat);
  const effort = efforts(state.house, cellOf(state, seat));
  let score = hand.reduce((sum, card) => sum + WORTH[card], 0);
  for (const rival of rivals) score += 1.3 * Math.min(exitEffort(state, rival), 3.5);
  if (keysIn(hand) >= KEYS_TO_ESCAPE) return score + FAR - 2.5 * nth(effort, exitCell(state));
  const ritual = ritualEffort(starts(state, FAR), effort);
  return score + (ritual === 0 ? KEY_WORTH - FAR / 2 : -Math.min(ritual, theftEffort(state, seat, effort)));
}
