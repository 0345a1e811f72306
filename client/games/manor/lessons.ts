import { openSides, opposite, type Direction } from "../../../shared/core/compass.ts";
import { allActions, type Path } from "../../../shared/core/offers.ts";
import { beside, cellNamed, type Cell } from "../../../shared/games/manor/house.ts";
import type { Table } from "../../../shared/games/manor/view.ts";
import { say } from "../../../shared/games/manor/words.ts";
import type { Lesson } from "../../kit/game.ts";

/** The empty cells behind the doors of the active player's room, each with the side that faces that door. */
function openCells({ house, players, active }: Table): { cell: Cell; facing: Direction }[] {
  const at = players[active]?.at ?? null;
  const room = at === null ? null : house[at];
  if (at === null || !room) return [];
  return openSides(room.doors & ~room.barred).flatMap((side) => {
    const cell = beside(at, side);
    return cell === null || house[cell] ? [] : { cell, facing: opposite(side) };
  });
}

const hasOpenSide = (table: Table): boolean => openCells(table).length > 0;

function joinsOwnRoom(table: Table, [, , name, doors = ""]: Path): boolean {
  return openCells(table).some(({ cell, facing }) => cell === cellNamed(name) && doors.includes(facing));
}

const lessons: Lesson<Table>[] = [
  { phrase: say("lesson.start"), ways: () => [["start"]] },
  {
    phrase: say("lesson.discover"),
    ways: ({ table }) => (hasOpenSide(table) ? [["discover"]] : []),
    meanwhile: say("lesson.discover.meanwhile"),
  },
  {
    phrase: say("lesson.place"),
    ways: ({ table }, offers) => allActions(offers, ["place"]).filter((way) => joinsOwnRoom(table, way)),
    meanwhile: say("lesson.discover.meanwhile"),
  },
  { phrase: say("lesson.walk"), ways: () => [["walk"]], meanwhile: say("lesson.walk.meanwhile") },
  {
    phrase: say("lesson.search"),
    ways: ({ table }, offers) => (table.actions === 0 || !offers.discover ? [["search"]] : []),
    meanwhile: say("lesson.search.meanwhile"),
  },
  { phrase: say("lesson.claim"), ways: () => [["claim"]], meanwhile: say("lesson.ritual") },
];

export const tutorial = { lessons, closing: say("lesson.escape") };
