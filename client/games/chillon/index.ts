import type { ChillonDetail, ChillonEvent, Secret, Table } from "../../../shared/games/chillon/view.ts";
import { defineClient } from "../../kit/game.ts";
import { elsewhere, guidance, label, turnings } from "./choices.ts";
import { faceOf } from "./faces.ts";
import { tutorial } from "./lessons.ts";
import { log } from "./log.ts";
import { moment } from "./moments.ts";
import { Budget, Dock, Holdings } from "./panels.tsx";
import { places, score } from "./places.ts";
import { ending, read } from "./reading.ts";

export const client = defineClient<Table, Secret, ChillonEvent, ChillonDetail>({
  rules: () => import("../../../docs/rules/chillon.md"),
  board: async () => (await import("./board.ts")).board,
  soundtrack: async () => (await import("./sounds.ts")).soundtrack,
  finale: async () => (await import("./finale.tsx")).Finale,
  secretHands: true,
  piecesOf: (seat, { prisoners }) => prisoners.flatMap(({ at }, each) => (each === seat && at ? `square ${at}` : [])),
  hand: ({ hand, hidden }) => [...hand, ...hidden].map(faceOf),
  elsewhere,
  label,
  asksFirst: ([verb]) => verb === "discard" || verb === "return",
  guidance,
  turnings,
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
});
