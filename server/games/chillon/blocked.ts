import {
  bordersOf,
  CELLS,
  cellNamed,
  cellOf,
  cellWord,
  rotationsOf,
  START,
  type Cell,
} from "../../../shared/games/chillon/grid.ts";
import type { Sides } from "../../../shared/core/compass.ts";
import { must, nth, ranked } from "../../../shared/core/lists.ts";
import { oneOf, type Offers } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { ALL_SIDES, NO_SIDES, obstacles, shutIn, someoneCanAdvance } from "./routes.ts";
import { active, inPlay, inPlayAfter, next, type State, type Turn } from "./state.ts";
import { emptyCells, layings, looseTiles, withShift } from "./tiles.ts";
import { sendToStart } from "./walking.ts";

/** CHI-30: whoever last laid a tile that stands in the way, or any tile when only gaps in the map do. */
function lastToBlock(state: State): Seat | null {
  const laid = CELLS.filter((cell) => (state.board[cell]?.by ?? null) !== null);
  const latestFirst = ranked(laid, (cell) => must(state.board[cell]).change);
  const now = obstacles(state);
  const inTheWay = (cell: Cell): boolean => obstacles(state, withShift(state.board, cell, cell, ALL_SIDES)) < now;
  const cell = latestFirst.find(inTheWay) ?? latestFirst[0];
  return cell === undefined ? null : must(state.board[cell]).by;
}

/** CHI-34 */
function entombed(state: State): boolean {
  return (
    inPlay(state).every(({ at, sentBack }) => sentBack && cellOf(at) === START) &&
    bordersOf(START).every(({ to, back }) => state.board[to] && !(state.board[to].sides & back))
  );
}

/** CHI-30, CHI-34. `changedBy` is the player who has just changed the map, if that is why the test is made. */
export function testForBlock(state: State, turn: Turn, changedBy?: Seat): void {
  if (someoneCanAdvance(state) || state.agenda.some(({ step }) => step === "repair")) return;
  const culprit = changedBy ?? lastToBlock(state);
  state.culprit = culprit;
  turn.emit({ type: "blocked", culprit });
  if (culprit !== null && !nth(state.prisoners, culprit).resigned) {
    sendToStart(state, nth(state.prisoners, culprit), turn);
  }
  if (entombed(state)) state.outcome = { winners: [], reason: "entombed" };
  else next(state, { step: "repair", seat: nth(inPlayAfter(state, culprit ?? state.turn.seat), 0).seat });
}

/**
 * CHI-30: tile, then cell, then open sides, for each change that leaves fewer obstacles. An open side never adds an
 * obstacle, so a tile that is all walls or all openings settles most cases without a look at each rotation.
 */
export function repairs(state: State): Offers | null {
  const now = obstacles(state);
  const empty = emptyCells(state);
  return oneOf(looseTiles(state).map(cellWord), (word) => {
    const from = cellNamed(word);
    const opened = { ...must(state.board[from]), sides: ALL_SIDES };
    const everywhere = state.board.with(from, null).map((tile) => tile ?? opened);
    if (obstacles(state, everywhere) >= now) return null;
    const rotations = rotationsOf(must(state.board[from]).sides);
    return layings([from, ...empty], (to) => {
      const helps = (sides: Sides): boolean => obstacles(state, withShift(state.board, from, to, sides)) < now;
      return helps(NO_SIDES) ? rotations : rotations.filter(helps);
    });
  });
}

/** CHI-31: the tiles to which the active prisoner may dig. */
export function digSites(state: State): Cell[] {
  const prisoner = active(state);
  if (prisoner.turnsShutIn < 2 || !shutIn(state, prisoner)) return [];
  return bordersOf(cellOf(prisoner.at)).flatMap(({ to }) => (state.board[to] ? to : []));
}
