import { CELLS, cellName, stepsFrom, type Cell } from "../../../shared/games/manor/house.ts";
import type { Table } from "../../../shared/games/manor/view.ts";
import { say } from "../../../shared/games/manor/words.ts";
import type { Measure, Places, Score } from "../../kit/game.ts";
import { shortestWay } from "../../kit/ways.ts";

function measure({ house }: Table, from: string, to: string | null): Measure {
  const isGoal = (cell: Cell): boolean => (to === null ? house[cell]?.tile === "exit" : cell === Number(to));
  const way = house[Number(from)] ? shortestWay(Number(from), isGoal, (cell) => stepsFrom(house, cell)) : null;
  const goal = to === null ? "exit" : "there";
  return {
    phrase: way ? say("ruler.steps", { goal, count: way.length - 1 }) : say("ruler.noWay", { goal }),
    routes: way ? [way.map(String)] : [],
  };
}

export const places: Places<Table> = {
  all: CELLS.map(String),
  name: (place) => say("ruler.cell", { cell: cellName(Number(place)) }),
  measure,
};

/** Keys can be stolen unseen, so only the rituals that earned them are counted. */
export function score({ players }: Table): Score {
  const claimed = players.map(({ at, tally }) => (at === null ? 0 : tally.rituals));
  const most = Math.max(...claimed);
  const who = claimed.flatMap((count, seat) => (count === most ? { seat } : []));
  return {
    verdict: most === 0 ? say("score.level") : say("score.ahead", { who, count: who.length, rituals: most }),
    progress: players.map(({ tally: { rituals }, cards }) => say("score.player", { rituals, cards })),
  };
}
