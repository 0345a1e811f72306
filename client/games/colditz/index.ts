import type { Phrase } from "../../../shared/core/phrase.ts";
import { say } from "../../../shared/games/colditz/names.ts";
import type { ColditzDetail, ColditzEvent, Secret, Table } from "../../../shared/games/colditz/types.ts";
import { defineClient, type Lesson } from "../../kit/game.ts";
import { elsewhere, guidance, label } from "./choices.ts";
import { faceOf, lookOf } from "./faces.ts";
import { log } from "./log.ts";
import { Budget, Dock, Holdings } from "./panels.tsx";
import { ending, read } from "./reading.ts";
import { Overlay, TradePanel, tradeTitle } from "./trade.tsx";
import "./style.css";

const lesson = (phrase: Phrase, type: ColditzEvent["type"]): Lesson<ColditzEvent> => ({
  phrase,
  done: (event, seat) => event.type === type && "seat" in event && event.seat === seat,
});

export const client = defineClient<Table, Secret, ColditzEvent, ColditzDetail>({
  messages: {
    en: () => import("../../../shared/games/colditz/messages/en.json"),
    de: () => import("../../../shared/games/colditz/messages/de.json"),
  },
  rules: () => import("../../../docs/rules/colditz.md"),
  board: async () => (await import("./board.ts")).board,
  secretHands: true,
  hand: ({ hand }) => hand.map(faceOf),
  look: lookOf,
  elsewhere,
  label,
  guidance,
  log,
  read,
  ending,
  lessons: [
    lesson(say("lesson.team"), "teamPicked"),
    lesson(say("lesson.throw"), "threw"),
    lesson(say("lesson.move"), "powMoved"),
    lesson(say("lesson.kit"), "kitClaimed"),
    lesson(say("lesson.equipment"), "gained"),
    { phrase: say("lesson.break") },
  ],
  Holdings,
  Dock,
  Budget,
  Overlay,
  tab: { title: tradeTitle, Panel: TradePanel },
});
