import { say } from "../../../shared/games/colditz/words.ts";
import type { Table } from "../../../shared/games/colditz/view.ts";
import type { Lesson } from "../../kit/game.ts";

const lessons: Lesson<Table>[] = [
  { phrase: say("lesson.team"), ways: () => [["team"]] },
  { phrase: say("lesson.throw"), ways: () => [["throw"]] },
  { phrase: say("lesson.move"), ways: () => [["move"]] },
  { phrase: say("lesson.kit.now"), ways: () => [["kit"]], meanwhile: say("lesson.kit") },
  { phrase: say("lesson.equipment.now"), ways: () => [["claim"]], meanwhile: say("lesson.equipment") },
];

export const tutorial = { lessons, closing: say("lesson.break") };
