import { say } from "../../../shared/games/storm/names.ts";
import type { StormDetail, StormEvent, Table } from "../../../shared/games/storm/types.ts";
import type { GameClient } from "../../kit/game.ts";
import { KNIGHT } from "./icons.ts";
import "./style.css";
import { Budget, Dock, Epilogue, Holdings } from "./panels.tsx";
import { ending, label, log, read } from "./log.ts";

export const client: GameClient<Table, unknown, StormEvent, StormDetail> = {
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
};
