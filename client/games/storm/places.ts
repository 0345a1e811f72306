import { square, SQUARES, THRONE_ROOM } from "../../../shared/games/storm/castle.ts";
import type { Table } from "../../../shared/games/storm/view.ts";
import { say, squareName } from "../../../shared/games/storm/words.ts";
import type { Measure, Places, Score } from "../../kit/game.ts";
import { shortestWay } from "../../kit/ways.ts";

function wayBetween(from: number, to: number): number[] | null {
  return shortestWay(
    from,
    (id) => id === to,
    (id) => square(id).next,
  );
}

function measure(_table: Table, from: string, to: string | null): Measure {
  const way = wayBetween(Number(from), to === null ? THRONE_ROOM : Number(to));
  if (!way) return { phrase: say("ruler.behind"), routes: [] };
  return {
    phrase: say("ruler.steps", { goal: to === null ? "throne" : "there", count: way.length - 1 }),
    routes: [way.map(String)],
  };
}

export const places: Places<Table> = {
  all: SQUARES.map(({ id }) => String(id)),
  name: (place) => squareName(Number(place)),
  measure,
};

export function score({ at, chance }: Table): Score {
  const way = wayBetween(at, THRONE_ROOM);
  const why = way ? say("score.progress", { count: way.length - 1 }) : say("score.offTrack");
  return {
    verdict: say("score.verdict", { leader: chance >= 0.5 ? "knight" : "castle", chance, why }),
    progress: [why],
  };
}
