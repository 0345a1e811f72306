import { say } from "../../../shared/games/storm/words.ts";
import type { Table } from "../../../shared/games/storm/view.ts";
import type { Lesson } from "../../kit/game.ts";
import { facing } from "./scene.ts";

const lessons: Lesson<Table>[] = [
  { phrase: say("lesson.roll"), ways: ({ table }) => (table.step === "march" ? [["roll"]] : []) },
  { phrase: say("lesson.move"), ways: () => [["go"]] },
  {
    phrase: say("lesson.scene.now"),
    ways: ({ table }) => (facing(table) ? [["roll"]] : []),
    meanwhile: say("lesson.scene"),
  },
];

export const tutorial = { lessons, closing: say("lesson.items") };
