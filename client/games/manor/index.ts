import type { ManorEvent } from "../../../shared/games/manor/events.ts";
import type { ManorDetail, Secret, Table } from "../../../shared/games/manor/view.ts";
import { defineClient } from "../../kit/game.ts";
import { asksFirst, caption, elsewhere, guidance, label, turnings, turnLabel } from "./choices.ts";
import { Dock } from "./dock.tsx";
import { cardFace, look } from "./faces.ts";
import { tutorial } from "./lessons.ts";
import { log } from "./log.ts";
import { moment } from "./moments.ts";
import { Banner, Budget, Holdings, Overlay } from "./panels.tsx";
import { places, score } from "./places.ts";
import { ending, read } from "./reading.ts";
import "./style.css";

export const client = defineClient<Table, Secret, ManorEvent, ManorDetail>({
  rules: () => import("../../../docs/rules/manor.md"),
  board: async () => (await import("./board.ts")).board,
  soundtrack: async () => (await import("./sounds.ts")).soundtrack,
  finale: async () => (await import("./finale.tsx")).Finale,
  secretHands: true,
  piecesOf: (seat, { players }) => players.flatMap(({ at }, each) => (each === seat && at !== null ? String(at) : [])),
  hand: ({ hand }) => hand.map(cardFace),
  look,
  elsewhere,
  label,
  asksFirst,
  caption,
  guidance,
  turnings,
  turnLabel,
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
  Banner,
  Overlay,
});
