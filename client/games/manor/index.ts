import type { ManorEvent } from "../../../shared/games/manor/events.ts";
import type { ManorDetail, Secret, Table } from "../../../shared/games/manor/view.ts";
import { say } from "../../../shared/games/manor/words.ts";
import { defineClient, type Lesson } from "../../kit/game.ts";
import { elsewhere, guidance, label, turnings } from "./choices.ts";
import { Dock } from "./dock.tsx";
import { cardFace, look } from "./faces.ts";
import { log } from "./log.ts";
import { Budget, Holdings, Overlay } from "./panels.tsx";
import { ending, read } from "./reading.ts";
import "./style.css";

const until =
  (type: ManorEvent["type"]): Lesson<ManorEvent>["done"] =>
  (event, seat) =>
    event.type === type && "seat" in event && event.seat === seat;

export const client = defineClient<Table, Secret, ManorEvent, ManorDetail>({
  messages: {
    en: () => import("../../../shared/games/manor/messages/en.json"),
    de: () => import("../../../shared/games/manor/messages/de.json"),
  },
  rules: () => import("../../../docs/rules/manor.md"),
  board: async () => (await import("./board.ts")).board,
  secretHands: true,
  hand: ({ hand }) => hand.map(cardFace),
  look,
  elsewhere,
  label,
  guidance,
  turnings,
  log,
  read,
  ending,
  lessons: [
    { phrase: say("lesson.start"), done: until("entered") },
    { phrase: say("lesson.discover"), done: until("roomPlaced") },
    { phrase: say("lesson.search"), done: until("searched") },
    { phrase: say("lesson.ritual"), done: until("ritualDone") },
    { phrase: say("lesson.escape") },
  ],
  Holdings,
  Dock,
  Budget,
  Overlay,
});
