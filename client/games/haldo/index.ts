import type { HaldoEvent } from "../../../shared/games/haldo/events.ts";
import type { HaldoDetail, Secret, Table } from "../../../shared/games/haldo/view.ts";
import { say } from "../../../shared/games/haldo/words.ts";
import { defineClient } from "../../kit/game.ts";
import { elsewhere, guidance, label } from "./choices.ts";
import { Dock } from "./dock.tsx";
import { tutorial } from "./lessons.ts";
import { log } from "./log.ts";
import { moment } from "./moments.ts";
import { Budget, Holdings, Overlay } from "./panels.tsx";
import { places, score } from "./places.ts";
import { ending, read } from "./reading.ts";
import "./style.css";

export const client = defineClient<Table, Secret, HaldoEvent, HaldoDetail>({
  rules: () => import("../../../docs/rules/haldo.md"),
  board: async () => (await import("./board.ts")).board,
  soundtrack: async () => (await import("./sounds.ts")).soundtrack,
  finale: async () => (await import("./finale.tsx")).Finale,
  secretHands: false,
  elsewhere,
  label,
  guidance,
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
  Overlay,
  pages: { laboratory: { title: say("lab.title"), load: async () => (await import("./laboratory.tsx")).Laboratory } },
});
