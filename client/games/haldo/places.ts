import { must } from "../../../shared/core/lists.ts";
import { NOWHERE, reached, STRAIGHT, tileName, tileNamed, TILES } from "../../../shared/games/haldo/land.ts";
import type { Table } from "../../../shared/games/haldo/view.ts";
import { say } from "../../../shared/games/haldo/words.ts";
import type { Measure, Places, Score } from "../../kit/game.ts";
import { shortestWay } from "../../kit/ways.ts";
import { progress } from "./reading.ts";

/** With one tile picked, it measures from Trogdor. */
function measure({ land }: Table, from: string, to: string | null): Measure {
  const picked = must(tileNamed(from));
  const [start, goal] =
    to === null ? [land.trogdor === NOWHERE ? picked : land.trogdor, picked] : [picked, tileNamed(to)];
  const way = must(
    shortestWay(
      start,
      (tile) => tile === goal,
      (tile) => reached(tile, STRAIGHT),
    ),
  );
  return { phrase: say("ruler.steps", { from: tileName(start), count: way.length - 1 }), routes: [way.map(tileName)] };
}

export const places: Places<Table> = {
  all: TILES.map(tileName),
  name: (tile) => say("ruler.tile", { tile }),
  measure,
};

/** Trogdor is in danger when two more hits would empty his meter, and ahead once half the land burns. */
export function score({ land }: Table): Score {
  const done = progress(land);
  const why = say("score.progress", { ...done, all: TILES.length, meter: land.meter });
  const state = land.meter <= 2 ? "danger" : 2 * done.tiles > TILES.length ? "ahead" : "early";
  return { verdict: say("score.verdict", { state, why }), progress: [why] };
}
