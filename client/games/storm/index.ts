import type { StormDetail, StormEvent, Table } from "../../../shared/games/storm/view.ts";
import { defineClient } from "../../kit/game.ts";
import { label } from "./choices.ts";
import { KNIGHT } from "./faces.ts";
import { tutorial } from "./lessons.ts";
import { log } from "./log.ts";
import { moment } from "./moments.ts";
import { Budget, Dock, Epilogue, Holdings } from "./panels.tsx";
import { places, score } from "./places.ts";
import { ending, read } from "./reading.ts";
import "./style.css";

export const client = defineClient<Table, unknown, StormEvent, StormDetail>({
  rules: () => import("../../../docs/rules/storm.md"),
  board: async () => (await import("./board.ts")).board,
  soundtrack: async () => (await import("./sounds.ts")).soundtrack,
  finale: async () => (await import("./finale.tsx")).Finale,
  secretHands: false,
  look: () => KNIGHT,
  elsewhere: ([verb]) => verb === "go",
  label,
  log,
  moment,
  read,
  places,
  score,
  ending,
  tutorial,
  howToPlay: async () => (await import("./how-to-play.ts")).howToPlay,
  Holdings,
  Dock,
  Budget,
  Epilogue,
});
