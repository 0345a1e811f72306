import { say } from "../../../shared/games/chillon/phrases.ts";
import type { ChillonDetail, ChillonEvent, Secret, Table } from "../../../shared/games/chillon/view.ts";
import { defineClient, type Lesson } from "../../kit/game.ts";
import { elsewhere, guidance, label, turnings } from "./choices.ts";
import { faceOf } from "./faces.ts";
import { log } from "./log.ts";
import { Budget, Dock, Holdings } from "./panels.tsx";
import { ending, read } from "./reading.ts";

function lesson(step: 1 | 2 | 3 | 4 | 5, type: ChillonEvent["type"]): Lesson<ChillonEvent> {
  return {
    phrase: say(`lesson.${step}`),
    done: (event, seat) => event.type === type && "seat" in event && event.seat === seat,
  };
}

export const client = defineClient<Table, Secret, ChillonEvent, ChillonDetail>({
  messages: {
    en: () => import("../../../shared/games/chillon/messages/en.json"),
    de: () => import("../../../shared/games/chillon/messages/de.json"),
  },
  rules: () => import("../../../docs/rules/chillon.md"),
  board: async () => (await import("./board.ts")).board,
  secretHands: true,
  hand: ({ hand, hidden }) => [...hand, ...hidden].map(faceOf),
  elsewhere,
  label,
  guidance,
  turnings,
  log,
  read,
  ending,
  lessons: [
    lesson(1, "moved"),
    lesson(2, "tileDrawn"),
    lesson(3, "tilePlaced"),
    lesson(4, "cardDrawn"),
    lesson(5, "moved"),
    { phrase: say("lesson.6") },
  ],
  Holdings,
  Dock,
  Budget,
});
