import { say } from "../../../shared/games/chillon/words.ts";
import type { Table } from "../../../shared/games/chillon/view.ts";
import type { Lesson } from "../../kit/game.ts";

const lessons: Lesson<Table>[] = [
  { phrase: say("lesson.1"), ways: () => [["walk"]] },
  { phrase: say("lesson.2"), ways: () => [["draw-tile"]], meanwhile: say("lesson.2.meanwhile") },
  { phrase: say("lesson.3"), ways: () => [["place"]] },
  { phrase: say("lesson.4"), ways: () => [["draw-card"]], meanwhile: say("lesson.4.meanwhile") },
];

export const tutorial = { lessons, closing: say("lesson.5") };
