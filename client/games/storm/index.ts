import { say } from "../../../shared/games/storm/names.ts";
import type { StormDetail, StormEvent, Table } from "../../../shared/games/storm/types.ts";
import { defineClient } from "../../kit/game.ts";
import { label } from "./choices.ts";
import { KNIGHT } from "./faces.ts";
import { log } from "./log.ts";
import { Budget, Dock, Epilogue, Holdings } from "./panels.tsx";
import { ending, read } from "./reading.ts";
import "./style.css";

export const client = defineClient<Table, unknown, StormEvent, StormDetail>({
  messages: {
    en: () => import("../../../shared/games/storm/messages/en.json"),
    de: () => import("../../../shared/games/storm/messages/de.json"),
  },
  rules: () => import("../../../docs/rules/storm.md"),
  board: async () => (await import("./board.ts")).board,
  secretHands: false,
  look: () => KNIGHT,
  elsewhere: ([verb]) => verb === "go",
  label,
  log,
  read,
  ending,
  lessons: [
    { phrase: say("lesson.roll"), done: ({ type }) => type === "rolled" },
    { phrase: say("lesson.move"), done: ({ type }) => type === "walked" },
    { phrase: say("lesson.scene"), done: (event) => event.type === "rolled" && event.scene !== null },
    { phrase: say("lesson.items") },
  ],
  Holdings,
  Dock,
  Budget,
  Epilogue,
});
