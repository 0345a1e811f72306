import type { HaldoEvent } from "../../../shared/games/haldo/events.ts";
import type { HaldoDetail, Secret, Table } from "../../../shared/games/haldo/view.ts";
import { say } from "../../../shared/games/haldo/words.ts";
import { defineClient } from "../../kit/game.ts";
import { elsewhere, guidance, label } from "./choices.ts";
import { Dock } from "./dock.tsx";
import { log } from "./log.ts";
import { Budget, Holdings, Overlay } from "./panels.tsx";
import { ending, read } from "./reading.ts";
import "./style.css";

export const client = defineClient<Table, Secret, HaldoEvent, HaldoDetail>({
  messages: {
    en: () => import("../../../shared/games/haldo/messages/en.json"),
    de: () => import("../../../shared/games/haldo/messages/de.json"),
  },
  rules: () => import("../../../docs/rules/haldo.md"),
  board: async () => (await import("./board.ts")).board,
  secretHands: false,
  pointing: true,
  elsewhere,
  label,
  guidance,
  log,
  read,
  ending,
  lessons: [
    { phrase: say("lesson.card"), done: ({ type }) => type === "cardChosen" },
    { phrase: say("lesson.burn"), done: ({ type }) => type === "tileBurnt" },
    { phrase: say("lesson.move"), done: ({ type }) => type === "archerMarched" },
    { phrase: say("lesson.chomp"), done: ({ type }) => type === "chomped" },
    { phrase: say("lesson.cottage") },
  ],
  Holdings,
  Dock,
  Budget,
  Overlay,
  pages: { laboratory: { title: say("lab.title"), load: async () => (await import("./laboratory.tsx")).Laboratory } },
});
