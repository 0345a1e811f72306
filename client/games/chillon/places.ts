import { nth, range, ranked } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { layoutOf, spread, stepsFrom, type Layout } from "../../../shared/games/chillon/corridors.ts";
import {
  CELLS,
  cellOf,
  centreOf,
  EXIT,
  floorOf,
  KEY_CHEST,
  squareNamed,
  squareWord,
  type Cell,
  type Square,
} from "../../../shared/games/chillon/grid.ts";
import type { Table } from "../../../shared/games/chillon/view.ts";
import { say, squareName } from "../../../shared/games/chillon/words.ts";
import type { Measure, Places, Score } from "../../kit/game.ts";
import { shortestWay } from "../../kit/ways.ts";

const ALL_SIDES = 15;

const placeOf = (square: Square): string => `square ${squareWord(square)}`;
const squareAt = (place: string): Square => squareNamed(place.split(" ")[1]);

/** A pick on a tile's wall means its centre. */
function onFloor(layout: Layout, square: Square): Square {
  const cell = cellOf(square);
  return floorOf(cell, layout[cell]?.sides ?? 0).includes(square) ? square : centreOf(cell);
}

/** The fewest tiles from each cell to a goal, if every empty cell were given a crossing. */
function tilesTo(layout: Layout, goal: Cell): number[] {
  const opens = (cell: Cell, side: number): boolean => ((layout[cell]?.sides ?? ALL_SIDES) & side) !== 0;
  return spread([goal], (cell, { to, out, back }) => (opens(cell, out) && opens(to, back) ? 1 : Infinity));
}

function keyCell({ keyHolder, prisoners }: Table): Cell {
  const at = keyHolder === null ? null : nth(prisoners, keyHolder).at;
  return at === null ? KEY_CHEST : cellOf(squareNamed(at));
}

function measure(table: Table, fromPlace: string, toPlace: string | null): Measure {
  const layout = layoutOf(table);
  const from = onFloor(layout, squareAt(fromPlace));
  const routes: string[][] = [];
  function wayTo(cell: Cell, square?: Square): Phrase {
    const isGoal = (each: Square): boolean => (square === undefined ? cellOf(each) === cell : each === square);
    const way = shortestWay(from, isGoal, (each) => stepsFrom(layout, each));
    if (way) routes.push(way.map(placeOf));
    const tiles = nth(tilesTo(layout, cell), cellOf(from));
    return way
      ? say("ruler.steps", { count: way.length - 1 })
      : tiles < Infinity
        ? say("ruler.unlaid", { tiles })
        : say("ruler.walled");
  }
  if (toPlace === null)
    return { phrase: say("ruler.goals", { key: wayTo(keyCell(table)), exit: wayTo(EXIT) }), routes };
  const to = onFloor(layout, squareAt(toPlace));
  return { phrase: say("ruler.there", { way: wayTo(cellOf(to), to) }), routes };
}

export const places: Places<Table> = {
  all: CELLS.flatMap((cell) => floorOf(cell, ALL_SIDES)).map(placeOf),
  name: (place) => squareName(squareAt(place)),
  measure,
};

/** Whoever can open the Exit is ahead of whoever must first fetch the Key. */
export function score(table: Table): Score {
  const layout = layoutOf(table);
  const [toExit, toKey] = [tilesTo(layout, EXIT), tilesTo(layout, keyCell(table))];
  const runners = range(table.prisoners.length).map((seat) => {
    const { at, shown } = nth(table.prisoners, seat);
    const goal = table.keyHolder === seat ? "key" : shown.includes("pick") ? "pick" : "fetch";
    const tiles = at === null ? Infinity : nth(goal === "fetch" ? toKey : toExit, cellOf(squareNamed(at)));
    const progress =
      tiles < Infinity ? say(`score.${goal}`, { tiles }) : say(at === null ? "score.out" : "score.walled");
    return { seat, progress, behind: tiles + (goal === "fetch" ? CELLS.length : 0) };
  });
  const best = nth(
    ranked(runners, ({ behind }) => -Math.min(behind, Number.MAX_SAFE_INTEGER)),
    0,
  );
  const who = runners.filter(({ behind }) => behind === best.behind).map(({ seat }) => ({ seat }));
  return {
    verdict: say("score.ahead", { who, count: who.length, why: best.progress }),
    progress: runners.map(({ progress }) => progress),
  };
}
