// @ts-check
// A bot that reads the board: postern simulate chillon --bots ./examples/chillon-bot.js,random
import { allActions, nextWords } from "postern";
import * as map from "postern/games/chillon";

/** A step through a tile that is yet to be laid costs about this many through one that is there. */
const BUILDING = 4;
const WALLED = 30;

/**
 * How far each cell is from the goal.
 * @param {map.Layout} layout
 * @param {map.Cell} goal
 */
function distances(layout, goal) {
  /** @type {(cell: map.Cell, side: number) => boolean} */
  const canOpen = (cell, side) => ((layout[cell]?.sides ?? side) & side) !== 0;
  return map.spread([goal], (cell, border) => {
    if (map.connects(layout, cell, border)) return 1;
    return canOpen(cell, border.out) && canOpen(border.to, border.back) ? BUILDING : WALLED;
  });
}

/** @type {import("postern").Bot<"chillon">} */
export default function choose({ seat, view: { table }, prompt: { offers } }) {
  const squareOf = (/** @type {number} */ who) => map.squareNamed(table.prisoners[who].at ?? map.board.startSquare);
  const { keyHolder } = table;
  const chest = keyHolder === null ? map.KEY_CHEST : map.EXIT;
  const target = keyHolder === null || keyHolder === seat ? map.centreOf(chest) : squareOf(keyHolder);
  const [here, goal] = [map.cellOf(squareOf(seat)), map.cellOf(target)];
  const layout = map.layoutOf(table);
  const away = distances(layout, goal);
  const isOpen =
    map.spread([goal], (cell, border) => (map.connects(layout, cell, border) ? 1 : Infinity))[here] < Infinity;
  const guarded = table.guards.map(({ cell }) => map.cellNamed(cell));

  /** @param {import("postern").Path} action Lower is better. */
  function cost([verb, place, sides]) {
    if (verb === "place") {
      const built = layout.with(map.cellNamed(place), { sides: map.sidesNamed(sides) });
      const fromGoal = distances(built, goal);
      return 2 * fromGoal[here] + fromGoal[map.EXIT];
    }
    if (verb === "walk") {
      // Within a cell, the best square is the one nearest to the next cell on the way.
      const square = map.squareNamed(place);
      const cell = map.cellOf(square);
      const onward = Math.min(...map.stepsFrom(layout, square).map((next) => away[map.cellOf(next)]));
      return square === target ? -1 : (3 * away[cell] + onward) / 4 + (guarded.includes(cell) ? 3 : 0);
    }
    if (verb === "draw-tile") return isOpen ? Infinity : away[here] - 2;
    return verb === "mug" ? -1 : away[here] + 1;
  }
  const actions = nextWords(offers).flatMap((verb) => (verb === "play" ? [] : allActions(offers, [verb])));
  const costs = actions.map(cost);
  return actions[costs.indexOf(Math.min(...costs))];
}
