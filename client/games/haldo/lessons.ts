import type { Table } from "../../../shared/games/haldo/view.ts";
import { say } from "../../../shared/games/haldo/words.ts";
import type { Lesson } from "../../kit/game.ts";

const lessons: Lesson<Table>[] = [
  { phrase: say("lesson.cottages"), ways: () => [["random"], ["cottage"]] },
  { phrase: say("lesson.card"), ways: () => [["play"]] },
  { phrase: say("lesson.burn"), ways: () => [["burn-tile"]], meanwhile: say("lesson.burn.meanwhile") },
  { phrase: say("lesson.move"), ways: () => [["move"]] },
  {
    phrase: say("lesson.end"),
    ways: ({ table }) => (table.ap === 0 ? [["end"]] : []),
    meanwhile: say("lesson.end.meanwhile"),
  },
  {
    phrase: say("lesson.chomp.now"),
    ways: () => [["chomp-standing"], ["chomp-fallen"]],
    meanwhile: say("lesson.chomp"),
  },
];

export const tutorial = { lessons, closing: say("lesson.cottage") };
